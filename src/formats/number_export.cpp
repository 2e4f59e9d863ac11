#include "formats/number_export.h"

#include "stepping/odometer.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace ws {
namespace {

using namespace stepping;

constexpr std::string_view csvHeader = "index,number\n";

} // namespace

void writeNumbers(const Range& range, ListFormat format, const ByteSink& sink, const CancelToken& token)
{
    if (format == ListFormat::Csv)
        sink(QByteArrayView(csvHeader.data(), csvHeader.size()));
    if (range.count() == 0)
        return;
    // No machine will live to see 2^64 lines.
    const auto count =
        std::min<Number>(range.count(), std::numeric_limits<std::uint64_t>::max()).convert_to<std::uint64_t>();
    constexpr int blockSize = 64 * 1024;
    constexpr int longestIndex = 20;
    std::vector<char> buffer(blockSize + longestIndex + range.longest() + 2);
    char* const begin = buffer.data();
    char* out = begin;
    Odometer odometer(range.rule(), range.at(1));
    for (std::uint64_t index = 1;; ++index, odometer.advance()) {
        if (format == ListFormat::Csv) {
            out = std::to_chars(out, out + longestIndex, index).ptr;
            *out++ = ',';
        }
        out = std::copy(odometer.digits().begin(), odometer.digits().end(), out);
        *out++ = '\n';
        if (index == count)
            return sink({begin, out});
        if (out - begin >= blockSize) {
            token.advance(static_cast<double>(index), static_cast<double>(count));
            sink({begin, std::exchange(out, begin)});
        }
    }
}

Number listSize(const Range& range, ListFormat format)
{
    Number size;
    for (int length = range.shortest(); length <= range.longest(); ++length)
        size += range.countOfLength(length) * (length + 1);
    if (format == ListFormat::Csv) {
        size += csvHeader.size() + range.count();
        // Every index from 10^k up has a (k + 1)-th digit.
        for (Number power = 1; power <= range.count(); power *= 10)
            size += range.count() - power + 1;
    }
    return size;
}

} // namespace ws
