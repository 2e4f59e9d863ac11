#pragma once

#include "coins/analysis/search_tree.h"

#include <optional>

namespace ws {

enum class SearchMethod : std::uint8_t { Minimax, AlphaBeta, Memoised };

/// How a value that a search found relates to the true one.
enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

/// One thing that a search did, and the state in which it left its node.
struct SearchStep {
    enum class Kind : std::uint8_t {
        Enter,  ///< Arrives at a position with a choice.
        Score,  ///< Arrives at a leaf, and reads off its value.
        Recall, ///< Arrives at a state that it has solved before, and looks the answer up.
        Note,   ///< Has the value of one more move, with others still to try.
        Cut,    ///< Skips those others.
        BackUp, ///< Settles on a value.
    };

    Kind kind = Kind::Enter;
    int node = 0;
    /// As SearchTree defines it or, in a memoised search, what the mover collects from the coins left.
    std::optional<Amount> value{};
    Bound bound = Bound::Exact;
    std::optional<Amount> alpha{}; ///< What MAX is already sure of, in alpha-beta. Empty is minus infinity.
    std::optional<Amount> beta{};  ///< What MIN can already hold the value to. Empty is infinity.
    int child = Branch::none;      ///< The last child whose value has come back.
};

/// The record of really running one search. It can be read at any step, in any order.
class SearchTrace {
public:
    SearchTrace(std::shared_ptr<const SearchTree> tree, SearchMethod method);

    const SearchTree& tree() const { return *tree_; }
    SearchMethod method() const { return method_; }
    const std::vector<SearchStep>& steps() const { return steps_; }
    int count(SearchStep::Kind kind) const;
    /// How many positions had to be worked out.
    int searched() const { return count(SearchStep::Kind::Enter) + count(SearchStep::Kind::Score); }

    /// The steps on a node, in order. Empty if the search never gets there.
    const std::vector<int>& stepsOn(int node) const { return stepsByNode_[node]; }
    /// The latest step on a node up to and including `step`, or null if the search hasn't got there.
    const SearchStep* latest(int node, int step) const;
    /// The step that settles the branch under way at `step`.
    int endOfBranch(int step) const;

private:
    std::shared_ptr<const SearchTree> tree_;
    SearchMethod method_;
    std::vector<SearchStep> steps_;
    std::vector<std::vector<int>> stepsByNode_;
};

} // namespace ws
