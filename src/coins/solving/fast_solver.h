#pragma once

#include "coins/game/row.h"
#include "core/cancel_token.h"

#include <algorithm>

namespace ws {

/// One game's way to find what the mover collects of the coins left, with best play on both sides.
class FastSolver {
public:
    /// The row must outlive it.
    explicit FastSolver(const Row& row) : row_(row) {}
    virtual ~FastSolver() = default;

    virtual Amount collects(State state) = 0;

    /// The same after each move, in their order.
    virtual std::vector<Amount> collectsByMove(State state)
    {
        const Amount remaining = row_.sum(row_.graph().stretchOf(state));
        std::vector<Amount> byMove(row_.graph().moveCount(state));
        for (int number = 0; number < std::ssize(byMove); ++number)
            byMove[number] = remaining - collects(row_.graph().take(state, {number}).next);
        return byMove;
    }

    /// Best moves to the end of the game, if it has a quicker way to them than one at a time.
    virtual Line bestLine(State) { return {}; }

protected:
    const Row& row() const { return row_; }

private:
    const Row& row_;
};

} // namespace ws
