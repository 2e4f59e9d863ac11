#pragma once

#include "formats/rows/amount_parser.h"

#include <array>
#include <bit>

namespace ws {

// The two pieces of a plain list, read without bounds checks. Each may look up to 24 characters ahead.

struct PlainSeparator {
    int length = 0; ///< 0 if there is none.
    bool endsLine = false;
};

/// A line end, a space or a comma, with a whole number straight after it.
inline PlainSeparator plainSeparatorAt(const char16_t* at)
{
    const auto before = [](const char16_t* next, PlainSeparator separator) {
        return isDigit(next[0]) || (next[0] == u'-' && isDigit(next[1])) ? separator : PlainSeparator{};
    };
    if (at[0] == u'\n' || at[0] == u' ')
        return before(at + 1, {1, at[0] == u'\n'});
    if ((at[0] == u'\r' && at[1] == u'\n') || (at[0] == u',' && at[1] == u' '))
        return before(at + 2, {2, at[0] == u'\r'});
    return at[0] == u',' ? before(at + 1, {1, false}) : PlainSeparator{};
}

struct WholeNumber {
    Amount value;
    const char16_t* end;
};

/// Up to 16 digits, taken four at a time as the 16-bit lanes of one word.
inline WholeNumber digitsAt(const char16_t* at)
{
    using Word = std::uint64_t;
    constexpr Word eachLane = 0x0001'0001'0001'0001;
    // Multiplying by this gathers the lanes, weighted by their places, in the top one.
    constexpr Word places = Word{1000} << 48 | Word{100} << 32 | 10 << 16 | 1;
    static constexpr std::array<Word, 4> shifts{1, 10, 100, 1000};

    Word value = 0;
    for (int group = 0; group < 4; ++group, at += 4) {
        const Word lanes = (at[0] | Word{at[1]} << 16 | Word{at[2]} << 32 | Word{at[3]} << 48) ^ u'0' * eachLane;
        const Word notDigits = (lanes | (lanes + (0x8000 - 10) * eachLane)) & 0x8000 * eachLane;
        if (notDigits != 0) {
            const int count = std::countr_zero(notDigits) / 16;
            value = value * shifts[count] + ((lanes << 16 << (48 - 16 * count)) * places >> 48);
            at += count;
            break;
        }
        value = value * 10'000 + (lanes * places >> 48);
    }
    return {static_cast<Amount>(value), at};
}

inline WholeNumber wholeNumberAt(const char16_t* at)
{
    // A branch, so that finding the next number need not wait for this test.
    if (*at != u'-')
        return digitsAt(at);
    const WholeNumber size = digitsAt(at + 1);
    return {-size.value, size.end};
}

} // namespace ws
