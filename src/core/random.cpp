#include "core/random.h"

#include <bit>
#include <utility>

namespace ws {
namespace {
constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;
}

std::uint64_t Random::next()
{
    std::uint64_t bits = state_ += stride;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

void Random::skip(std::uint64_t count)
{
    state_ += count * stride;
}

std::int64_t Random::between(std::int64_t low, std::int64_t high)
{
    const auto width = static_cast<std::uint64_t>(high - low);
    const std::uint64_t mask = std::bit_ceil(width + 1) - 1;
    for (;;) {
        if (const std::uint64_t offset = next() & mask; offset <= width)
            return low + static_cast<std::int64_t>(offset);
    }
}

void Random::shuffle(std::span<std::int64_t> values)
{
    for (auto last = std::ssize(values) - 1; last > 0; --last)
        std::swap(values[last], values[between(0, last)]);
}

} // namespace ws
