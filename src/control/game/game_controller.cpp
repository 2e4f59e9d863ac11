#include "control/game/game_controller.h"

#include "coins/dealing/examples.h"
#include "coins/game/size_limits.h"
#include "formats/words/seat_text.h"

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

GameController::GameController(const EngineThread& solver)
    : game_{History(examples().front().row)}, replies_(solver), values_(solver), hints_(solver), debriefs_(solver)
{
    wait_.setSingleShot(true);
    connect(&wait_, &QTimer::timeout, this, &GameController::requestMove);
    for (const JobChannel* channel : {&replies_, &values_, &hints_, &debriefs_, &skip_})
        connect(channel, &JobChannel::refused, this, &GameController::refused);
    requestValue();
}

bool GameController::computerToMove() const
{
    return !position().over() && !moverSeat().human() && moverSeat().canPlay(row(), position().mover(), position());
}

void GameController::requestHint()
{
    if (position().over())
        return;
    markAided();
    hints_.ask(
        history().sharedRow(),
        [position = position()](Engine& engine, const CancelToken&) { return hintFor(engine.solver(), position); },
        [this](const Hint& hint) {
            hint_ = hint;
            emit hintChanged();
        });
}

void GameController::start(Game game)
{
    loan_.reset();
    show(std::move(game));
}

void GameController::borrow(Game game, Borrower borrower)
{
    loan_ = Loan{borrower, ownGame()};
    show(std::move(game));
}

void GameController::giveBack()
{
    if (loan_)
        start(loan_->ownGame);
}

void GameController::markAided()
{
    if (!game_.billing.puzzle.empty() && !std::exchange(game_.billing.aided, true))
        emit billingChanged();
}

std::optional<Move> GameController::moveFor(Wish wish) const
{
    if (const End* end = std::get_if<End>(&wish))
        return position().moveAt(row(), *end);
    for (const Move move : position().choices(row())) {
        if (wish == Wish(move) || wish == Wish(row().placeOf(position().take(row(), move).key())))
            return move;
    }
    return std::nullopt;
}

void GameController::wish(Wish wish)
{
    if (awaitsReply()) {
        wishes_.push_back(wish);
        if (wait_.isActive())
            requestMove();
        return;
    }
    const std::optional<Move> move = humanToMove() ? moveFor(wish) : std::nullopt;
    if (!move)
        return;
    paused_ = false;
    if (history()[history().tip()].position.over()) // The end of the game has shown its answers.
        markAided();
    play(*move);
    emit personMoved();
}

void GameController::setSeat(Player player, Seat seat)
{
    if (std::exchange(game_.seats[player], seat) != seat)
        markAided();
    refresh();
}

void GameController::setOptions(PlayOptions options)
{
    game_.options = options;
    refresh();
}

void GameController::goTo(int entry)
{
    game_.history.goTo(entry);
    pauseIfRevisiting();
    refresh();
}

void GameController::playFrom(int entry, const Line& line)
{
    markAided();
    History& history = game_.history;
    history.goTo(entry);
    for (const Move move : line) {
        const int known = history.child(history.current(), move);
        history.play(move, known == History::none ? Seat{} : history[known].playedBy);
    }
    paused_ = false;
    refresh();
    if (!line.empty()) {
        emit moved();
        emit personMoved();
    }
}

void GameController::undo()
{
    if (canUndo())
        goTo(game_.earlierTurn());
}

void GameController::redo()
{
    if (canRedo())
        goTo(game_.laterTurn());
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
    if (const QString obstacle = seatObstacle(row(), game_.seats, position()); !obstacle.isEmpty()) {
        emit refused(Refusal(obstacle));
        return;
    }
    setPaused(true);
    skip_.ask(
        history().sharedRow(),
        [match = match()](Engine& engine, const CancelToken& token) { return engine.playOut(match, token); },
        [this](const Line& line) {
            for (const Move move : line)
                game_.history.play(move, moverSeat());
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

void GameController::play(Move move)
{
    game_.history.play(move, moverSeat());
    refresh();
    emit moved();
}

void GameController::show(Game game)
{
    game_ = std::move(game);
    paritySets_.reset();
    debrief_.reset();
    hint_.reset();
    value_.reset();
    pauseIfRevisiting();
    emit replaced();
    refresh();
}

void GameController::pauseIfRevisiting()
{
    paused_ = history().current() != history().tip() || (!hasHuman() && history().current() > 0);
}

void GameController::refresh()
{
    wait_.stop();
    wishes_.clear();
    debrief_.reset();
    for (JobChannel* channel : {&replies_, &hints_, &debriefs_, &skip_})
        channel->cancel();
    hint_.reset();
    value_.reset();
    if (computerToMove() && !paused_)
        wait_.start(hasHuman() ? replyDelay_ : pace_);
    requestValue();
    requestDebrief();
    emit changed();
}

void GameController::requestMove()
{
    wait_.stop();
    replies_.ask(
        history().sharedRow(),
        [match = match()](Engine& engine, const CancelToken& token) { return engine.choose(match, token); },
        [this](Move move) {
            const std::deque<Wish> waiting = wishes_;
            play(move);
            for (const Wish& next : waiting)
                wish(next);
        });
}

void GameController::requestDebrief()
{
    const std::optional<Player> you = loneHuman(game_.seats);
    if (!you || !position().over() || position().moves > limits::wholeGameCoins)
        return;
    debriefs_.ask(
        history().sharedRow(),
        [line = history().lineTo(history().current()), player = *you](Engine& engine, const CancelToken& token) {
            return ws::debrief(engine.solver(), line, player, token);
        },
        [this](const Debrief& debrief) {
            debrief_ = debrief;
            emit debriefKnown();
        });
}

void GameController::requestValue()
{
    values_.ask(
        history().sharedRow(),
        [position = position(), choice = parityChoiceAt(game())](Engine& engine, const CancelToken&) {
            return std::pair(engine.solver().value(position),
                             choice ? std::optional(ParitySets(engine.solver().row(), *choice)) : std::nullopt);
        },
        [this](const std::pair<Amount, std::optional<ParitySets>>& answer) {
            std::tie(value_, paritySets_) = answer;
            emit valueKnown();
        });
}

} // namespace ws
