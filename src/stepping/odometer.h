#pragma once

#include "stepping/number.h"
#include "stepping/rule.h"

#include <array>

namespace ws::stepping {

/// Walks from one stepping number to the next, in constant memory and on average constant time.
class Odometer {
public:
    /// Requires a stepping number to start from.
    Odometer(Rule rule, Digits start);

    const Digits& digits() const { return digits_; }

    /// Requires that a larger stepping number exists.
    void advance()
    {
        char* const digits = digits_.data();
        for (std::size_t place = digits_.size() - 1; place > 0; --place) {
            if (const char larger = following(digits[place - 1], digits[place])) {
                digits[place] = larger;
                fillAfter(place);
                return;
            }
        }
        advanceFirstDigit();
    }

private:
    /// The smallest digit above `floor` that may follow `digit`, or 0. A floor of 0 admits every digit.
    char following(char digit, char floor) const
    {
        return following_[static_cast<unsigned char>(digit)][static_cast<unsigned char>(floor)];
    }

    /// Never meets a dead end: a digit that follows another can always be followed by it.
    void fillAfter(std::size_t place)
    {
        char* const digits = digits_.data();
        for (const std::size_t size = digits_.size(); place + 1 < size; ++place)
            digits[place + 1] = following(digits[place], 0);
    }

    void advanceFirstDigit();

    int base_;
    Digits digits_;
    std::array<std::array<char, 128>, 128> following_{};
};

} // namespace ws::stepping
