#pragma once

#include "coins/solving/solver.h"

#include <optional>

namespace ws {

/// What can be said about one position. Every reason that is set is true of it.
struct Hint {
    Position position;
    MoveValues values;
    /// The best coin left, if no move takes it now, and the moves that would let the opponent take it.
    Amount prize = 0;
    std::vector<Move> uncovering{};
    /// A coin worth more than the sizes of all the others left, put together.
    std::optional<Amount> outweighsRest{};

    struct ParityWin {
        Move move;    ///< It takes the first of the winning set of alternate coins.
        Amount total; ///< The mover's final total from collecting it.
    };
    /// Set if collecting every other coin is enough to win.
    std::optional<ParityWin> parityWin{};
};

/// Requires a coin to take.
Hint hintFor(Solver& solver, const Position& position);

} // namespace ws
