#include "stepping/odometer.h"

namespace ws::stepping {

Odometer::Odometer(Rule rule, Digits start) : base_(rule.base), digits_(std::move(start))
{
    for (int digit = 0; digit < base_; ++digit) {
        auto& above = following_[static_cast<unsigned char>(digitCharacter(digit))];
        for (int floor = base_ - 1; floor >= 0; --floor) {
            above[static_cast<unsigned char>(digitCharacter(floor))] = above[0];
            if (rule.allows(digit, floor))
                above[0] = digitCharacter(floor);
        }
    }
}

void Odometer::advanceFirstDigit()
{
    // With a large step, some digits have no neighbour and can only stand alone.
    do {
        const int larger = digitValue(digits_.front()) + 1;
        if (larger == base_)
            digits_ += '0';
        digits_.front() = digitCharacter(larger == base_ ? 1 : larger);
    } while (digits_.size() > 1 && following(digits_.front(), 0) == 0);
    fillAfter(0);
}

} // namespace ws::stepping
