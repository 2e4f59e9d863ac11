#pragma once

#include "coins/solving/solver.h"
#include "core/cancel_token.h"

#include <optional>

namespace ws {

enum class Verdict : std::uint8_t { Best, LeftMoney, ThrewAwayDraw, ThrewAwayWin };

struct ReviewedMove {
    Position before;
    End end = End::Left;
    Amount valueBefore = 0; ///< Values are Player 1's final total with best play.
    Amount valueAfter = 0;
    Amount loss = 0; ///< The drop in the mover's guaranteed total.
    Verdict verdict = Verdict::Best;
    std::optional<End> bestReply{};
};

/// Judges each move of a line that starts from the opening position and is no longer than the row.
std::vector<ReviewedMove> review(Solver& solver, std::span<const End> line, const CancelToken& token);

} // namespace ws
