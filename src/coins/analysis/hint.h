#pragma once

#include "coins/solving/solver.h"

#include <optional>

namespace ws {

/// What can be said about one position. Every reason that is set is true of it.
struct Hint {
    Position position;
    MoveValues values;
    /// For each move, the coin that it uncovers, if that is the largest left and larger than both ends.
    Each<End, std::optional<Amount>> uncovers{};
    /// A coin worth more than the sizes of all the others left, put together.
    std::optional<Amount> outweighsRest{};

    struct ParityWin {
        End end;      ///< Where the winning set of alternate coins starts.
        Amount total; ///< The mover's final total from collecting it.
    };
    /// Set if collecting every other coin is enough to win.
    std::optional<ParityWin> parityWin{};
};

/// Requires a coin to take.
Hint hintFor(Solver& solver, const Position& position);

} // namespace ws
