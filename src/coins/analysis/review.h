#pragma once

#include "coins/solving/solver.h"
#include "core/cancel_token.h"

#include <optional>

namespace ws {

enum class Verdict : std::uint8_t { Best, LeftMoney, ThrewAwayDraw, ThrewAwayWin };

struct ReviewedMove {
    Position before;
    Move move;
    Move best;              ///< The one that `perfect` would have made.
    Amount valueBefore = 0; ///< Values are Player 1's final total with best play.
    Amount valueAfter = 0;
    Amount loss = 0; ///< By how much the mover's guaranteed total got worse.
    Verdict verdict = Verdict::Best;
    std::optional<Move> bestReply{};
};

/// Judges each move of a line that starts from the opening position and can be played.
std::vector<ReviewedMove> review(Solver& solver, std::span<const Move> line, const CancelToken& token);

} // namespace ws
