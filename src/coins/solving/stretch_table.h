#pragma once

#include "coins/game/position.h"
#include "core/cancel_token.h"

namespace ws {

/// The textbook's dynamic-programming table: what the mover collects from every stretch within one.
/// It is filled shortest stretches first, and from left to right among those of one length.
class StretchTable {
public:
    /// Requires from 1 to limits::tableCoins coins.
    StretchTable(RowPtr row, Stretch whole, const CancelToken& token);

    const Row& row() const { return *row_; }
    Stretch whole() const { return whole_; }
    int cellCount() const { return static_cast<int>(cells_.size()); }
    Amount lowest() const { return lowest_; }
    Amount highest() const { return highest_; }

    /// Zero for a stretch with no coins.
    Amount collects(Stretch stretch) const { return stretch.size() <= 0 ? 0 : cells_[fillOrder(stretch)]; }
    /// What the mover collects by starting at `end`: that coin, and the lesser of what the two replies leave.
    Amount collects(Stretch stretch, End end) const;
    bool isBest(Stretch stretch, End end) const { return collects(stretch, end) == collects(stretch); }

    /// How many cells are filled before this one.
    int fillOrder(Stretch stretch) const;
    Stretch filledAt(int order) const;

private:
    RowPtr row_;
    Stretch whole_;
    std::vector<Amount> cells_;
    Amount lowest_ = 0;
    Amount highest_ = 0;
};

} // namespace ws
