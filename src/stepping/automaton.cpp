#include "stepping/automaton.h"

#include <map>

namespace ws::stepping {
namespace {

using DigitSet = std::uint64_t;

/// The digits whose appearance has to be remembered.
DigitSet watchedDigits(Rule rule)
{
    if (!rule.allDigits)
        return 0;
    const DigitSet highest = DigitSet{1} << (rule.base - 1);
    // Steps of one can't get from 0 to the highest digit without passing all the others.
    const bool skipsNone = rule.step <= 1 && rule.match != Rule::Match::AtLeast && !rule.wrap;
    return skipsNone ? highest | 1 : 2 * highest - 1;
}

} // namespace

Automaton::Automaton(Rule rule, int mostStates)
{
    struct State {
        int last;
        DigitSet seen;
        auto operator<=>(const State&) const = default;
    };

    const DigitSet watched = watchedDigits(rule);
    std::vector<State> states;
    std::map<State, int> numbers;
    const auto edgeTo = [&](int digit, DigitSet before) {
        const State state{digit, (before | DigitSet{1} << digit) & watched};
        const auto [entry, added] = numbers.try_emplace(state, static_cast<int>(states.size()));
        if (added)
            states.push_back(state);
        if (std::ssize(states) > mostStates)
            throw TooCostly();
        return Edge{digit, entry->second};
    };

    for (int digit = 0; digit < rule.base; ++digit)
        openings_.push_back(edgeTo(digit, 0));
    while (edges_.size() < states.size()) {
        const State state = states[edges_.size()];
        accepts_.push_back(state.seen == watched);
        std::vector<Edge>& edges = edges_.emplace_back();
        for (int digit = 0; digit < rule.base; ++digit) {
            if (rule.allows(state.last, digit))
                edges.push_back(edgeTo(digit, state.seen));
        }
    }
}

} // namespace ws::stepping
