#pragma once

#include "coins/game/seat.h"

namespace ws {

/// A game between two strategies, to be played from some position on.
struct Match {
    Seats seats;
    PlayOptions options;
    Position position;
    Each<Player, std::optional<int>> lastCoins{}; ///< See Turn::lastCoin.
};

/// The computer's side of one row: its solver, and the strategies in the two seats with whatever they have worked
/// out. It belongs to one thread.
class Engine {
public:
    explicit Engine(RowPtr row, const CancelToken& token = {}) : solver_(std::move(row), token) {}
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    Solver& solver() { return solver_; }

    /// The next move. Requires that the mover is a strategy which can make it.
    Move choose(const Match& match, const CancelToken& token);
    /// The rest of the game. Requires two strategies, and no blockedSeat().
    Line playOut(Match match, const CancelToken& token);

    /// Player 1's total at the end of that.
    Amount finalTotal(const Match& match, const CancelToken& token = {});

private:
    struct Seated {
        Seat seat;
        PlayOptions options;
        Strategy strategy;
    };

    Solver solver_;
    Each<Player, Seated> seated_;
};

} // namespace ws
