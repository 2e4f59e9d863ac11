#pragma once

#include "coins/solving/valley.h"

#include <algorithm>

namespace ws {

/// What each move from a position leads to. A value is always Player 1's final total with best play.
struct MoveValues {
    Player mover = Player::First;
    Each<End, Amount> after;

    static MoveValues from(const Position& position, Each<End, Amount> margins)
    {
        return {position.mover(),
                {{position.valueGiven(margins[End::Left]), position.valueGiven(margins[End::Right])}}};
    }

    Amount best() const
    {
        return mover == Player::First ? std::ranges::max(after.values) : std::ranges::min(after.values);
    }
    bool isBest(End end) const { return after[end] == best(); }
    /// A best move. On a tie Player 1 takes the left and Player 2 the right.
    End preferred() const
    {
        const End favourite = mover == Player::First ? End::Left : End::Right;
        return isBest(favourite) ? favourite : other(favourite);
    }
};

/// Values any position on one row: in microseconds where the row fuses well, and in linear time at worst.
/// It keeps scratch space, so each thread needs its own.
class Solver {
public:
    explicit Solver(RowPtr row);

    const Row& row() const { return *row_; }
    const RowPtr& sharedRow() const { return row_; }

    /// Requires a coin to take.
    MoveValues moveValues(const Position& position);
    /// Player 1's final total with best play.
    Amount value(const Position& position);

private:
    void buildIndex();
    void gather(Stretch stretch);

    RowPtr row_;
    /// index_[level][i] is the valley of the i-th block of leafSize << level coins, or empty where that is long.
    std::vector<std::vector<std::vector<Amount>>> index_;
    Valley scratch_;
};

} // namespace ws
