#include "coins/analysis/debrief.h"

namespace ws {

Debrief debrief(Solver& solver, std::span<const Move> line, Player player, const CancelToken& token)
{
    const Row& row = solver.row();
    const Outcome reached = outcomeFor(player, row, Position::start(row).after(row, line).totals[Player::First]);
    const auto weight = [&](const ReviewedMove& move) {
        const Outcome before = outcomeFor(player, row, move.valueBefore);
        const bool decisive = move.verdict > Verdict::LeftMoney && before > reached;
        return std::pair(decisive ? before : Outcome::Loss, decisive ? move.before.moves : move.loss);
    };
    Debrief result;
    for (const ReviewedMove& move : review(solver, line, token)) {
        if (move.before.mover() != player || move.loss == 0)
            continue;
        if (!result.mistake || weight(move) > weight(*result.mistake))
            result.mistake = move;
    }
    return result;
}

} // namespace ws
