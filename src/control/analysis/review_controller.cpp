#include "control/analysis/review_controller.h"

#include "coins/game/size_limits.h"
#include "formats/words/amount_text.h"
#include "formats/words/wording.h"

namespace ws {

int ReviewController::turningPoint() const
{
    const Seats seats = workspace().game.game().seats;
    const auto worst = std::ranges::max_element(moves_, {}, [&](const ReviewedMove& move) {
        return std::tuple(move.loss > 0 && seats[move.before.mover()].human(), move.verdict, move.loss);
    });
    return static_cast<int>(worst - moves_.begin());
}

QString ReviewController::summary() const
{
    Each<Player, int> mistakes;
    Each<Player, Amount> losses;
    for (const ReviewedMove& move : moves_) {
        mistakes[move.before.mover()] += move.loss > 0 ? 1 : 0;
        losses[move.before.mover()] += move.loss;
    }
    QStringList sentences;
    for (const Player player : bothPlayers) {
        if (mistakes[player] == 0)
            sentences << tr("%1 made no mistake.").arg(style().name(player));
        else
            sentences << tr("%1 gave up %2 in %Ln mistake(s).", nullptr, mistakes[player])
                             .arg(style().name(player), amountText(losses[player], row_->unit()));
    }
    return sentences.join(u' ');
}

void ReviewController::preview(int move)
{
    workspace().selection.select(
        {workspace().game.history().path()[move], {}, moves_[move].before, moves_[move].valueBefore});
}

QString ReviewController::findObstacle() const
{
    const History& history = workspace().game.history();
    const int moves = history[history.tip()].position.moves;
    if (moves == 0)
        return tr("Play some moves, and they will be judged here.");
    if (moves > limits::wholeGameCoins)
        return tr("A review covers at most %Ln move(s).", nullptr, limits::wholeGameCoins);
    return {};
}

void ReviewController::compute()
{
    const History& history = workspace().game.history();
    if (reviewedTip_ == history.tip() && (!moves_.empty() || job().busy()))
        return;
    setMoves({});
    reviewedTip_ = history.tip();
    row_ = history.sharedRow();
    job().ask(
        row_,
        [line = history.lineTo(history.tip())](Engine& engine, const CancelToken& token) {
            return review(engine.solver(), line, token);
        },
        [this](std::vector<ReviewedMove> moves) { setMoves(std::move(moves)); });
}

void ReviewController::discard()
{
    reviewedTip_ = History::none;
    if (!moves_.empty())
        setMoves({});
}

void ReviewController::setMoves(std::vector<ReviewedMove> moves)
{
    emit movesAboutToChange();
    moves_ = std::move(moves);
    emit movesChanged();
}

} // namespace ws
