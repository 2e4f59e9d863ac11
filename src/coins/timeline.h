#pragma once

#include "coins/history.h"

#include <deque>

namespace ws {

/// The game in hand, with Undo and Redo that stop at a human's turns and reach across to the games it replaced.
class Timeline {
public:
    explicit Timeline(Game game) : game_(std::move(game)) {}

    Game& game() { return game_; }
    const Game& game() const { return game_; }

    void replace(Game game);
    bool canUndo() const { return earlierTurn() != History::none || !earlier_.empty(); }
    bool canRedo() const { return atLaterGame() || game_.history.tip() != game_.history.current(); }
    /// Each requires that it can be done, and returns whether it went to another game.
    bool undo();
    bool redo();

private:
    struct LaterGame {
        Game game;
        int startedAt; ///< The entry, in the game before it, at which it was started.
    };

    bool isStop(int entry) const;
    int earlierTurn() const;
    bool atLaterGame() const { return !later_.empty() && later_.back().startedAt == game_.history.current(); }

    Game game_;
    std::deque<Game> earlier_;
    std::vector<LaterGame> later_;
};

} // namespace ws
