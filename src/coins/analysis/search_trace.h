#pragma once

#include "coins/analysis/move_tree.h"

#include <optional>

namespace ws {

enum class SearchMethod : std::uint8_t { Minimax, AlphaBeta, Memoised };
inline constexpr std::array searchMethods{SearchMethod::Minimax, SearchMethod::AlphaBeta, SearchMethod::Memoised};

/// How a value that a search found relates to the true one.
enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

/// One thing that a search did, and the state in which it left its node.
struct SearchStep {
    enum class Kind : std::uint8_t {
        Enter,  ///< Arrives at a position.
        Score,  ///< Arrives at a finished game, and reads off its total.
        Recall, ///< Arrives at coins that it has solved before, and takes the answer from its table.
        Note,   ///< Has the value of one more move, with others still to try.
        Cut,    ///< Skips this node.
        BackUp, ///< Settles on a value.
    };

    Kind kind = Kind::Enter;
    int node = 0;
    std::optional<Amount> value{};
    Bound bound = Bound::Exact;
    std::optional<Amount> alpha{}; ///< What MAX is already sure of, in alpha-beta.
    std::optional<Amount> beta{};  ///< What MIN can already hold the value to.
    int visited = 0;               ///< The positions with a coin left that have been searched so far.
};

/// The record of really running one search. It can be read at any step, in any order.
class SearchTrace {
public:
    /// Requires that the whole tree fits the limits. The solver only builds the tree; the search ignores its
    /// values.
    SearchTrace(Solver& solver, const Position& root, SearchMethod method);

    /// The nodes that the search reached or cut.
    const MoveTree& tree() const { return tree_; }
    const std::vector<SearchStep>& steps() const { return steps_; }
    /// The latest step on a node up to and including `step`, or null if the search hasn't got there.
    const SearchStep* latest(int node, int step) const;

private:
    MoveTree tree_;
    std::vector<SearchStep> steps_;
    std::vector<std::vector<int>> stepsByNode_;
};

} // namespace ws
