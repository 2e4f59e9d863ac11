// The programs that ours is measured against: baseline fscanf FILE | from-chars FILE | queue

#include "bench/stack_method.h"

#include <array>
#include <charconv>
#include <cinttypes>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string_view>

namespace {

void readWithScanf(std::FILE* file, StackMethod& method)
{
    for (std::int64_t coin = 0; std::fscanf(file, "%" SCNd64, &coin) == 1;)
        method.push(coin);
}

/// Requires one line end after each number.
void readWithFromChars(std::FILE* file, StackMethod& method)
{
    std::array<char, 1 << 16> buffer{};
    std::size_t kept = 0;
    while (const std::size_t read = std::fread(buffer.data() + kept, 1, buffer.size() - kept, file)) {
        const std::string_view text(buffer.data(), kept + read);
        const char* const end = text.data() + text.rfind('\n') + 1;
        for (const char* at = text.data(); at < end;) {
            std::int64_t coin = 0;
            at = std::from_chars(at, end, coin).ptr + 1;
            method.push(coin);
        }
        kept = text.data() + text.size() - end;
        std::memmove(buffer.data(), end, kept);
    }
}

/// Every stepping number of up to 19 digits, breadth first.
void listWithQueue()
{
    std::queue<std::uint64_t> queue({1, 2, 3, 4, 5, 6, 7, 8, 9});
    for (; !queue.empty(); queue.pop()) {
        const std::uint64_t number = queue.front();
        std::printf("%" PRIu64 "\n", number);
        if (number >= 1'000'000'000'000'000'000)
            continue;
        if (number % 10 > 0)
            queue.push(number * 10 + number % 10 - 1);
        if (number % 10 < 9)
            queue.push(number * 10 + number % 10 + 1);
    }
}

} // namespace

int main(int argc, char* argv[])
{
    if (argc < 3) {
        listWithQueue();
        return 0;
    }
    std::FILE* file = std::fopen(argv[2], "rb");
    if (file == nullptr)
        return 1;
    StackMethod method;
    (argv[1] == std::string_view("fscanf") ? readWithScanf : readWithFromChars)(file, method);
    std::printf("%" PRId64 "\n", method.margin());
    return std::fclose(file);
}
