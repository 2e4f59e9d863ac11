#pragma once

#include <array>
#include <cstdint>

namespace ws::stepping {

/// In a three-digit stepping number the second digit is 1 off the first, and the third is 0 or 2 off it. So each is
/// one of 111, 222, … 999 plus one of these.
inline constexpr std::array constructionOffsets{-12, -10, 10, 12};

struct Candidate {
    /// A candidate fails when a digit would have to go below 0 or above 9, which changes the first digit.
    enum class Fate : std::uint8_t { Kept, Borrows, Carries };

    int number;
    Fate fate;
};

constexpr Candidate construct(int digit, int offset)
{
    const int number = 111 * digit + offset;
    if (number / 100 == digit)
        return {number, Candidate::Fate::Kept};
    return {number, offset < 0 ? Candidate::Fate::Borrows : Candidate::Fate::Carries};
}

} // namespace ws::stepping
