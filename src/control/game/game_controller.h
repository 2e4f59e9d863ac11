#pragma once

#include "coins/hint.h"
#include "coins/parity_sets.h"
#include "coins/timeline.h"
#include "control/jobs/job_channel.h"

#include <QTimer>

namespace ws {

/// Runs the game in hand. Every change goes through here, and every reply, value and hint comes from the solver
/// thread.
class GameController : public QObject {
    Q_OBJECT

public:
    explicit GameController(const std::shared_ptr<Worker>& solver);

    const Game& game() const { return timeline_.game(); }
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

    /// Takes up a game with nothing before it to undo.
    void resume(Game game);
    /// Replaces the game in hand, which Undo brings back.
    void start(Game game);
    /// Replaces the game in hand for good, leaving the ones before it for Undo.
    void substitute(Game game);
    void rematch() { rematchWith(game().seats); }
    void rematchWith(Seats seats);

    /// Shows a lesson's or a puzzle's game, and sets the user's own aside until giveBack() or start().
    void borrow(Game game);
    void giveBack();
    bool borrowed() const { return setAside_.has_value(); }
    const Game& ownGame() const { return setAside_ ? setAside_->game() : game(); }

    /// Does nothing unless a human is to move.
    void take(End end);
    void setSeat(Player player, Seat seat);
    void setOptions(PlayOptions options);
    /// Goes to an entry of the history. A computer to move there waits.
    void goTo(int entry);
    /// Goes to an entry, makes some moves from there, and plays on.
    void playFrom(int entry, const Line& line);
    bool canUndo() const { return timeline_.canUndo(); }
    bool canRedo() const { return timeline_.canRedo(); }
    void undo();
    void redo();

    bool paused() const { return paused_; }
    void setPaused(bool paused);
    /// The time between the moves of two computers.
    void setPace(std::chrono::milliseconds pace) { pace_.setInterval(pace); }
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
    void valueKnown();
    void hintChanged();
    void refused(const ws::Refusal& refusal);

private:
    Match match() const;
    void play(End end);
    void arrive(bool inAnotherGame);
    void refresh();
    void requestMove();
    void requestValue();

    Timeline timeline_;
    std::optional<Timeline> setAside_;
    bool paused_ = false;
    std::optional<Amount> value_;
    std::optional<ParitySets> paritySets_;
    std::optional<Hint> hint_;
    QTimer pace_;
    JobChannel replies_;
    JobChannel values_;
    JobChannel hints_;
    JobChannel skip_;
};

} // namespace ws
