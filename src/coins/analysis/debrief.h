#pragma once

#include "coins/analysis/review.h"

namespace ws {

/// How one player played a finished game.
struct Debrief {
    /// The last move that gave up a better outcome than the one reached, or else the one that cost most. Empty for
    /// flawless play.
    std::optional<ReviewedMove> mistake;
};

Debrief debrief(Solver& solver, std::span<const Move> line, Player player, const CancelToken& token);

} // namespace ws
