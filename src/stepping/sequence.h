#pragma once

#include "core/cancel_token.h"
#include "stepping/automaton.h"
#include "stepping/number.h"

#include <functional>

namespace ws::stepping {

/// The stepping numbers of one rule in rising order, from 0 up to a given length. Counting and finding both take
/// time linear in the digits. It never changes, so threads share it freely.
class Sequence {
public:
    /// Throws TooCostly, which only a rule that wants every digit can be.
    Sequence(Rule rule, int maxLength, const CancelToken& token = {});

    Rule rule() const { return rule_; }
    const Automaton& automaton() const { return automaton_; }
    /// The ways to finish a number with `more` further digits.
    const Number& ways(int more, int state) const { return ways_[more * automaton_.size() + state]; }

    /// How many have fewer digits than `length`, which may be up to maxLength + 1.
    const Number& countShorterThan(int length) const { return shorter_[length]; }
    /// Calls `use` for each group of numbers that are as long as `digits` and less: those that match it up to a
    /// place, and there take an edge with a lower digit.
    void forEachGroupBelow(std::string_view digits,
                           const std::function<void(int place, Automaton::Edge edge)>& use) const;
    /// How many are less than a number of at most maxLength digits.
    Number countBelow(std::string_view digits) const;
    /// The one that has `rank` others below it, if it has at most maxLength digits.
    std::optional<Digits> at(Number rank) const;

private:
    Rule rule_;
    Automaton automaton_;
    std::vector<Number> ways_;
    std::vector<Number> shorter_;
};

} // namespace ws::stepping
