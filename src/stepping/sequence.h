#pragma once

#include "stepping/number.h"
#include "stepping/rule.h"

#include <vector>

namespace ws::stepping {

/// The stepping numbers of one rule in rising order, from 0 up to a given length. Counting and finding both take
/// time linear in the digits. It never changes, so threads share it freely.
class Sequence {
public:
    Sequence(Rule rule, int maxLength);

    Rule rule() const { return rule_; }

    /// How many have fewer digits than `length`, which may be up to maxLength + 1.
    const Number& countShorterThan(int length) const { return shorter_[length]; }
    /// How many are less than a number of at most maxLength digits.
    Number countBelow(std::string_view digits) const;
    /// The one that has `rank` others below it, if it has at most maxLength digits.
    std::optional<Digits> at(Number rank) const;

private:
    /// The ways to write `more` further digits after `digit`.
    const Number& ways(int more, int digit) const { return ways_[more * rule_.base + digit]; }
    /// Whether `digit` can follow `start`, in a number of `length` digits.
    bool canFollow(std::string_view start, int digit, int length) const;

    Rule rule_;
    std::vector<Number> ways_;
    std::vector<Number> shorter_;
};

} // namespace ws::stepping
