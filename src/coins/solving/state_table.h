#pragma once

#include "coins/game/row.h"
#include "core/cancel_token.h"

namespace ws {

/// The textbook's dynamic-programming table: what the mover collects from every state below one. It is filled
/// fewest coins first, and by slot among states with as many.
class StateTable {
public:
    /// Requires a coin in `top`.
    StateTable(RowPtr row, State top, const CancelToken& token);

    const Row& row() const { return *row_; }
    State top() const { return top_; }
    int cellCount() const { return static_cast<int>(cells_.size()) - 1; }
    Amount lowest() const { return lowest_; }
    Amount highest() const { return highest_; }

    bool holds(State state) const;
    /// Zero for the end of the game.
    Amount collects(State state) const { return cells_[indexOf(state)]; }
    /// What the mover collects by starting with a move.
    Amount collects(State state, Move move) const;
    bool isBest(State state, Move move) const { return collects(state, move) == collects(state); }

    /// How many cells are filled before this one.
    int fillOrder(State state) const { return indexOf(state) - 1; }
    State filledAt(int order) const;

    // As a grid, it has a row for each first coin, and the columns that the rules name.
    Stretch rows() const { return rows_; }
    Stretch columns() const { return columns_; }
    /// Both count from the grid's corner.
    std::optional<State> stateAt(int row, int column) const;
    std::pair<int, int> cellOf(State state) const;

private:
    int indexOf(State state) const { return origins_[state.coinsLeft] + state.slot; }

    RowPtr row_;
    State top_;
    std::vector<int> origins_; ///< By coins left: where slot 0 would be in cells_.
    std::vector<Amount> cells_;
    Amount lowest_ = 0;
    Amount highest_ = 0;
    Stretch rows_;
    Stretch columns_;
};

} // namespace ws
