#pragma once

#include "stepping/rule.h"

#include <exception>
#include <span>
#include <vector>

namespace ws::stepping {

/// Counting under this rule, at this length, would take too much time and memory.
class TooCostly : public std::exception {};

/// A rule as a machine that reads digits. Its state is all that matters about those read so far: the last one and,
/// if every digit must appear, which have. Counting, indexing and listing know a rule only through this.
class Automaton {
public:
    struct Edge {
        int digit;
        int state;
    };

    /// Throws TooCostly if it needs more than so many states.
    Automaton(Rule rule, int mostStates);

    int size() const { return static_cast<int>(edges_.size()); }
    /// The digits that can start a number of some length, rising. The state after a first digit d is d.
    std::span<const Edge> openings(int length) const { return std::span(openings_).subspan(length > 1 ? 1 : 0); }
    /// The digits that can follow, rising.
    std::span<const Edge> edges(int state) const { return edges_[state]; }
    /// Whether a number may end here.
    bool accepts(int state) const { return accepts_[state]; }

private:
    std::vector<Edge> openings_;
    std::vector<std::vector<Edge>> edges_;
    std::vector<bool> accepts_;
};

} // namespace ws::stepping
