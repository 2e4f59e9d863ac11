#include "coins/analysis/review.h"

#include <cstdlib>

namespace ws {
namespace {

Verdict judge(const Row& row, const ReviewedMove& move)
{
    const Outcome before = outcomeFor(move.before.mover(), row, move.valueBefore);
    if (before == outcomeFor(move.before.mover(), row, move.valueAfter))
        return move.loss == 0 ? Verdict::Best : Verdict::LeftMoney;
    return before == Outcome::Win ? Verdict::ThrewAwayWin : Verdict::ThrewAwayDraw;
}

} // namespace

std::vector<ReviewedMove> review(Solver& solver, std::span<const End> line, const CancelToken& token)
{
    const Row& row = solver.row();
    std::vector<ReviewedMove> moves;
    moves.reserve(line.size());
    Position position = Position::start(row);
    MoveValues values = solver.moveValues(position);
    for (const End end : line) {
        token.advance(position.moves, static_cast<double>(line.size()));
        ReviewedMove move{position, position.canonical(end), values.best(), values.after[end]};
        move.loss = std::abs(move.valueAfter - move.valueBefore);
        move.verdict = judge(row, move);
        position = position.after(row, end);
        if (!position.over()) {
            values = solver.moveValues(position);
            move.bestReply = position.canonical(values.preferred());
        }
        moves.push_back(move);
    }
    return moves;
}

} // namespace ws
