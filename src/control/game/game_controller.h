#pragma once

#include "coins/analysis/debrief.h"
#include "coins/analysis/hint.h"
#include "coins/game/history.h"
#include "coins/strategies/parity_sets.h"
#include "control/game/engine_channel.h"

#include <QTimer>

#include <deque>
#include <variant>

namespace ws {

/// Runs the game in hand. Every change goes through here, and every reply, value and hint comes from the solver
/// thread.
class GameController : public QObject {
    Q_OBJECT

public:
    /// What has the board while the user's own game is set aside.
    enum class Borrower : std::uint8_t { Replay, Guide };

    explicit GameController(const EngineThread& solver);

    const Game& game() const { return game_; }
    const History& history() const { return game().history; }
    const Row& row() const { return history().row(); }
    const Position& position() const { return history().position(); }
    Seat moverSeat() const { return game().seats[position().mover()]; }
    bool humanToMove() const { return !position().over() && moverSeat().human(); }
    /// The mover is a strategy that can move here.
    bool computerToMove() const;
    bool hasHuman() const { return std::ranges::any_of(game().seats.values, &Seat::human); }

    /// Player 1's final total with best play; empty until the solver has answered for this position.
    std::optional<Amount> value() const { return value_; }
    /// While `parity` has a seat: the two sets, as they stood when it chose between them.
    const std::optional<ParitySets>& paritySets() const { return paritySets_; }
    const std::optional<Hint>& hint() const { return hint_; }
    void requestHint();
    /// How the lone human played, once the game is over and the solver has been through it.
    const std::optional<Debrief>& debrief() const { return debrief_; }
    /// Notes that a puzzle is no longer being solved unaided.
    void markAided();

    /// Replaces the user's own game. Only GameKeeper calls this, so that the game before is not lost.
    void start(Game game);
    /// Shows a game in place of the user's own, until giveBack() or start().
    void borrow(Game game, Borrower borrower);
    void giveBack();
    std::optional<Borrower> borrower() const { return loan_ ? std::optional(loan_->borrower) : std::nullopt; }
    const Game& ownGame() const { return loan_ ? loan_->ownGame : game_; }

    // A human's moves. One that can't be made does nothing. One that comes while the computer is about to reply
    // has it do so at once, and follows.
    void take(Move move) { wish(move); }
    /// The leftmost or the rightmost move.
    void take(End end) { wish(end); }
    /// The move that ends with the coin at this place, if there is one.
    void takeCoin(int place) { wish(place); }
    bool awaitsReply() const { return computerToMove() && hasHuman() && !paused_; }
    void setSeat(Player player, Seat seat);
    void setOptions(PlayOptions options);
    /// Goes to an entry of the history. A computer to move there waits.
    void goTo(int entry);
    /// Goes to an entry, makes some moves from there, and plays on.
    void playFrom(int entry, const Line& line);
    bool canUndo() const { return game_.earlierTurn() != History::none; }
    bool canRedo() const { return game_.laterTurn() != History::none; }
    void undo();
    void redo();

    bool paused() const { return paused_; }
    void setPaused(bool paused);
    /// How long the computer lets a human's move be seen before it replies.
    void setReplyDelay(std::chrono::milliseconds delay) { replyDelay_ = delay; }
    /// The time between the moves of two computers.
    void setPace(std::chrono::milliseconds pace) { pace_ = pace; }
    void stepOnce();
    void skipToEnd();
    JobChannel& skipJob() { return skip_; }

signals:
    /// Another game is in hand. changed() follows.
    void replaced();
    /// The position, a seat or the pause has changed.
    void changed();
    /// A move has just been made, as opposed to revisited.
    void moved();
    /// A person made it. This follows moved().
    void personMoved();
    void valueKnown();
    void hintChanged();
    void debriefKnown();
    void billingChanged();
    void refused(const ws::Refusal& refusal);

private:
    using Wish = std::variant<End, Move, int>;

    void wish(Wish wish);
    std::optional<Move> moveFor(Wish wish) const;
    void requestDebrief();
    Match match() const;
    void play(Move move);
    void show(Game game);
    void pauseIfRevisiting();
    void refresh();
    void requestMove();
    void requestValue();

    struct Loan {
        Borrower borrower;
        Game ownGame;
    };

    Game game_;
    std::optional<Loan> loan_;
    bool paused_ = false;
    std::optional<Amount> value_;
    std::optional<ParitySets> paritySets_;
    std::optional<Hint> hint_;
    std::optional<Debrief> debrief_;
    std::deque<Wish> wishes_;
    std::chrono::milliseconds replyDelay_{};
    std::chrono::milliseconds pace_{};
    QTimer wait_;
    EngineChannel replies_;
    EngineChannel values_;
    EngineChannel hints_;
    EngineChannel debriefs_;
    EngineChannel skip_;
};

} // namespace ws
