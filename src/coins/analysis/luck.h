#pragma once

#include "coins/strategies/engine.h"

namespace ws {

/// How two strategies fare over the orders in which a row's coins could have been dealt.
struct Luck {
    std::vector<Amount> values;    ///< Player 1's total in each order, sorted.
    bool sampled = false;          ///< The orders are a random sample, not all the distinct ones.
    Amount dealt = 0;              ///< Player 1's total on the row as it is.
    Amount mean = 0;               ///< Rounded to the nearest.
    std::array<int, 3> outcomes{}; ///< How often Player 1 has each Outcome.

    static constexpr int mostCoinsUnsampled = 9;
};

/// Requires two strategies that can play the row, and at most limits::wholeGameCoins coins.
Luck measureLuck(const Row& row, Seats seats, PlayOptions options, const CancelToken& token);

} // namespace ws
