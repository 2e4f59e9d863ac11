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

std::vector<ReviewedMove> review(Solver& solver, std::span<const Move> line, const CancelToken& token)
{
    const Row& row = solver.row();
    std::vector<ReviewedMove> moves;
    moves.reserve(line.size());
    Position position = Position::start(row);
    MoveValues values = solver.moveValues(position);
    for (const Move move : line) {
        token.advance(position.moves, static_cast<double>(line.size()));
        ReviewedMove reviewed{.before = position,
                              .move = move,
                              .best = values.preferred(),
                              .valueBefore = values.best(),
                              .valueAfter = values[move],
                              .loss = std::abs(values[move] - values.best())};
        reviewed.verdict = judge(row, reviewed);
        position = position.after(row, move);
        if (!position.over()) {
            values = solver.moveValues(position);
            reviewed.bestReply = values.preferred();
        }
        moves.push_back(reviewed);
    }
    return moves;
}

} // namespace ws
