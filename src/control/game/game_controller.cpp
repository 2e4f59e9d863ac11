#include "control/game/game_controller.h"

#include "coins/examples.h"
#include "coins/size_limits.h"
#include "formats/seat_text.h"

namespace ws {
namespace {

/// The coins that were left when `parity` began its present run of moves, if it has a seat.
std::optional<Stretch> parityChoiceAt(const Game& game)
{
    const Seat parity = Seat::of(strategies::parity);
    if (std::ranges::count(game.seats.values, parity) == 0)
        return std::nullopt;
    const Player player = game.seats[Player::First] == parity ? Player::First : Player::Second;
    const History& history = game.history;
    int choice = history.current();
    for (int entry = choice; entry > 0; entry = history[entry].parent) {
        if (history[entry].position.mover() == player)
            continue;
        if (history[entry].playedBy != parity)
            break;
        choice = history[entry].parent;
    }
    return history[choice].position.stretch;
}

} // namespace

GameController::GameController(const std::shared_ptr<Worker>& solver)
    : timeline_({History(examples().front().row)}), replies_(solver), values_(solver), hints_(solver)
{
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &GameController::requestMove);
    requestValue();
}

bool GameController::computerToMove() const
{
    return !position().over() && !moverSeat().human() && moverSeat().canPlay(position().mover(), position());
}

void GameController::requestHint()
{
    if (position().over())
        return;
    hints_.run([row = history().sharedRow(),
                position = position()](Job& job) { return hintFor(job.engine(row).solver(), position); },
               [this](const Hint& hint) {
                   hint_ = hint;
                   emit hintChanged();
               });
}

void GameController::resume(Game game)
{
    timeline_ = Timeline(std::move(game));
    arrive(true);
}

void GameController::start(Game game)
{
    if (setAside_)
        timeline_ = *std::exchange(setAside_, std::nullopt);
    timeline_.replace(std::move(game));
    arrive(true);
}

void GameController::substitute(Game game)
{
    timeline_.game() = std::move(game);
    arrive(true);
}

void GameController::rematchWith(Seats seats)
{
    Game again{History(history().sharedRow()), seats, game().options};
    if (borrowed())
        borrow(std::move(again));
    else
        start(std::move(again));
}

void GameController::borrow(Game game)
{
    if (!setAside_)
        setAside_ = std::move(timeline_);
    resume(std::move(game));
}

void GameController::giveBack()
{
    if (!setAside_)
        return;
    timeline_ = *std::exchange(setAside_, std::nullopt);
    arrive(true);
}

void GameController::take(End end)
{
    if (!humanToMove())
        return;
    paused_ = false;
    play(end);
}

void GameController::setSeat(Player player, Seat seat)
{
    timeline_.game().seats[player] = seat;
    refresh();
}

void GameController::setOptions(PlayOptions options)
{
    timeline_.game().options = options;
    refresh();
}

void GameController::goTo(int entry)
{
    timeline_.game().history.goTo(entry);
    arrive(false);
}

void GameController::playFrom(int entry, const Line& line)
{
    History& history = timeline_.game().history;
    history.goTo(entry);
    for (const End end : line) {
        const int known = history[history.current()].children[end];
        history.play(end, known == History::none ? Seat{} : history[known].playedBy);
    }
    paused_ = false;
    refresh();
    if (!line.empty())
        emit moved();
}

void GameController::undo()
{
    if (canUndo())
        arrive(timeline_.undo());
}

void GameController::redo()
{
    if (canRedo())
        arrive(timeline_.redo());
}

void GameController::setPaused(bool paused)
{
    paused_ = paused;
    refresh();
}

void GameController::stepOnce()
{
    setPaused(true);
    if (computerToMove())
        requestMove();
}

void GameController::skipToEnd()
{
    if (hasHuman())
        return;
    if (position().stretch.size() > limits::wholeGameCoins) {
        emit refused(
            Refusal(tr("Skipping to the end needs %1 coins or fewer left.").arg(grouped(limits::wholeGameCoins))));
        return;
    }
    for (const Player player : bothPlayers) {
        if (const Seat seat = game().seats[player]; !seat.canPlay(player, position())) {
            emit refused(Refusal(seatObstacle(seat)));
            return;
        }
    }
    setPaused(true);
    skip_.run([row = history().sharedRow(),
               match = match()](Job& job) { return job.engine(row).playOut(match, job.token()); },
              [this](const Line& line) {
                  for (const End end : line)
                      timeline_.game().history.play(end, moverSeat());
                  refresh();
                  emit moved();
              });
}

Match GameController::match() const
{
    Match match{game().seats, game().options, position()};
    for (const Player player : bothPlayers)
        match.lastCoins[player] = history().lastCoin(player, game().seats[player]);
    return match;
}

void GameController::play(End end)
{
    timeline_.game().history.play(end, moverSeat());
    refresh();
    emit moved();
}

void GameController::arrive(bool inAnotherGame)
{
    const bool revisiting = history().current() != history().tip();
    paused_ = revisiting || (!hasHuman() && history().current() > 0);
    if (inAnotherGame) {
        paritySets_.reset();
        hint_.reset();
        value_.reset();
        emit replaced();
    }
    refresh();
}

void GameController::refresh()
{
    pace_.stop();
    for (JobChannel* channel : {&replies_, &hints_, &skip_})
        channel->cancel();
    hint_.reset();
    value_.reset();
    if (computerToMove() && !paused_) {
        if (hasHuman())
            requestMove();
        else
            pace_.start();
    }
    requestValue();
    emit changed();
}

void GameController::requestMove()
{
    replies_.run([row = history().sharedRow(),
                  match = match()](Job& job) { return job.engine(row).choose(match, job.token()); },
                 [this](End end) { play(end); });
}

void GameController::requestValue()
{
    values_.run(
        [row = history().sharedRow(), position = position(), choice = parityChoiceAt(game())](Job& job) {
            return std::pair(job.engine(row).solver().value(position),
                             choice ? std::optional(ParitySets(*row, *choice)) : std::nullopt);
        },
        [this](const std::pair<Amount, std::optional<ParitySets>>& answer) {
            std::tie(value_, paritySets_) = answer;
            emit valueKnown();
        });
}

} // namespace ws
