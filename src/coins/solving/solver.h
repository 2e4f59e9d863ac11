#pragma once

#include "coins/game/position.h"
#include "coins/solving/fast_solver.h"

namespace ws {

/// What each move from a position leads to. A value is always Player 1's final total with best play.
class MoveValues {
public:
    MoveValues() = default;
    /// Requires at least one value.
    MoveValues(Rules rules, Player mover, std::vector<Amount> values);

    Amount operator[](Move move) const { return values_[move.number]; }
    Amount best() const { return best_; }
    bool isBest(Move move) const { return (*this)[move] == best_; }
    std::vector<Move> bestMoves() const;
    /// A best move. On a tie Player 1 takes the leftmost and Player 2 the rightmost.
    Move preferred() const;

private:
    Player mover_ = Player::First;
    std::vector<Amount> values_;
    Amount best_ = 0;
};

/// Values any position on one row. It keeps scratch space, so each thread needs its own.
class Solver {
public:
    explicit Solver(RowPtr row, const CancelToken& token = {});

    const Row& row() const { return *row_; }
    const RowPtr& sharedRow() const { return row_; }

    /// Requires a coin to take.
    MoveValues moveValues(const Position& position);
    /// Player 1's final total with best play.
    Amount value(const Position& position);
    /// A whole game of best moves. From limits::wholeGameCoins coins down it breaks ties as `perfect` does.
    Line bestLine();

private:
    RowPtr row_;
    std::unique_ptr<FastSolver> method_;
};

} // namespace ws
