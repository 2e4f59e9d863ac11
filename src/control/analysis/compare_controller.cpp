#include "control/analysis/compare_controller.h"

#include "coins/game/size_limits.h"
#include "formats/words/amount_text.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"

namespace ws {

CompareController::CompareController(Workspace& workspace) : Analysis(workspace)
{
    connect(&workspace.game, &GameController::replaced, &replayJob_, &JobChannel::cancel);
    connect(&replayJob_, &JobChannel::refused, &workspace.notices, &Notices::refuse);
    connect(&luckJob_, &JobChannel::refused, &workspace.notices, &Notices::refuse);
}

void CompareController::replay(int pairing)
{
    const Pairing& played = pairings_[pairing];
    if (played.line.empty())
        return;
    replayJob_.ask(
        workspace().game.history().sharedRow(),
        [played, options = *playedWith_](Engine& engine, const CancelToken& token) {
            Game game{History(engine.solver().sharedRow()), played.seats, options};
            for (const Move move : played.line)
                game.history.play(move, played.seats[game.history.position().mover()]);
            const auto moves = review(engine.solver(), played.line, token);
            const auto mistake =
                std::ranges::find_if(moves, [](const ReviewedMove& move) { return move.loss > 0; });
            game.history.goTo(static_cast<int>(mistake - moves.begin()));
            return std::pair(std::move(game), mistake == moves.end() ? std::nullopt : std::optional(*mistake));
        },
        [this](std::pair<Game, std::optional<ReviewedMove>> replayed) {
            const auto& mistake = replayed.second;
            GameController& game = workspace().game;
            const Seats seats = replayed.first.seats;
            game.borrow(std::move(replayed.first), game.borrower().value_or(GameController::Borrower::Replay));
            const QString title =
                tr("%1 against %2").arg(seatTitle(seats[Player::First]), seatTitle(seats[Player::Second]));
            if (!mistake) {
                workspace().notices.tell(tr("%1: every move is a best move.").arg(title));
                return;
            }
            game.requestHint();
            workspace().notices.tell(tr("%1 leaves best play here, at move %2: %3 takes the %4, which costs %5.")
                                         .arg(title, QString::number(mistake->before.moves + 1),
                                              ValueStyle().name(mistake->before.mover()),
                                              Wording::move(game.row(), mistake->before, mistake->move),
                                              amountText(mistake->loss, game.row().unit())));
        });
}

void CompareController::measureLuck(Seats seats)
{
    forgetLuck();
    const Game& game = workspace().game.game();
    if (const QString obstacle = seatObstacle(game.history.row(), seats, game.history[0].position);
        !obstacle.isEmpty()) {
        workspace().notices.refuse(Refusal(obstacle));
        return;
    }
    luckJob_.run([row = game.history.sharedRow(), seats, options = game.options](
                     const CancelToken& token) { return ws::measureLuck(*row, seats, options, token); },
                 [this](Luck luck) {
                     luck_ = std::move(luck);
                     emit luckChanged();
                 });
}

void CompareController::forgetLuck()
{
    luckJob_.cancel();
    luck_.reset();
    emit luckChanged();
}

QString CompareController::luckSummary() const
{
    if (!luck_)
        return {};
    const Row& row = workspace().game.row();
    const ValueStyle style = workspace().display.style().impersonal();
    const int orders = static_cast<int>(luck_->values.size());
    const auto count = [&](Outcome outcome) { return grouped(luck_->outcomes[static_cast<int>(outcome)]); };
    const QString scope = luck_->sampled ? tr("In a sample of %Ln order(s)", nullptr, orders)
                                         : tr("Over all %Ln order(s)", nullptr, orders);
    const int sense = row.rules().sense();
    const auto beaten =
        std::ranges::count_if(luck_->values, [&](Amount value) { return sense * value < sense * luck_->dealt; });
    return tr("%1, Player 1 wins %2, draws %3 and loses %4, ending between %5 and %6 (about %7 on average). "
              "This deal is better for Player 1 than %8% of them.")
        .arg(scope, count(Outcome::Win), count(Outcome::Draw), count(Outcome::Loss),
             style.text(row, luck_->values.front()), style.text(row, luck_->values.back()),
             style.text(row, luck_->mean), QString::number(100 * beaten / orders));
}

QString CompareController::findObstacle() const
{
    if (workspace().game.row().size() > limits::wholeGameCoins)
        return tr("Strategies can be compared on rows of up to %Ln coin(s).", nullptr, limits::wholeGameCoins);
    return {};
}

void CompareController::compute()
{
    const Game& game = workspace().game.game();
    if (playedWith_ == game.options && (!pairings_.empty() || job().busy()))
        return;
    discard();
    playedWith_ = game.options;
    job().run([row = game.history.sharedRow(),
               options = game.options](const CancelToken& token) { return playTournament(row, options, token); },
              [this](std::vector<Pairing> pairings) {
                  pairings_ = std::move(pairings);
                  emit changed();
              });
}

void CompareController::discard()
{
    pairings_.clear();
    playedWith_.reset();
    forgetLuck();
}

} // namespace ws
