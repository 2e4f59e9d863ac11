#pragma once

// The rules stated the slow and obvious way, with nothing shared with the code under test.

#include "coins/game/position.h"
#include "core/random.h"

#include <algorithm>

namespace ws::test {

using Coins = std::span<const Amount>;

/// Plain recursion on the mover's margin, cut off after `depth` moves.
inline Amount recursiveMargin(Coins coins, int depth = 100)
{
    if (coins.empty() || depth == 0)
        return 0;
    return std::max(coins.front() - recursiveMargin(coins.subspan(1), depth - 1),
                    coins.back() - recursiveMargin(coins.first(coins.size() - 1), depth - 1));
}

/// The quadratic table, one diagonal at a time.
inline Amount tableMargin(Coins coins)
{
    std::vector<Amount> margins(coins.size() + 1);
    for (std::size_t length = 1; length <= coins.size(); ++length) {
        for (std::size_t i = 0; i + length <= coins.size(); ++i)
            margins[i] = std::max(coins[i] - margins[i + 1], coins[i + length - 1] - margins[i]);
    }
    return margins.front();
}

/// Player 1's final total by plain minimax on totals.
inline Amount recursiveValue(const Row& row, const Position& position)
{
    if (position.over())
        return position.totals[Player::First];
    const Amount left = recursiveValue(row, position.after(row, End::Left));
    const Amount right = recursiveValue(row, position.after(row, End::Right));
    return position.moves % 2 == 0 ? std::max(left, right) : std::min(left, right);
}

/// Rows with many ties, or few, and with zero and negative coins.
inline RowPtr randomRow(Random& random, int shortest, int longest)
{
    const Amount spread = random.between(0, 1) == 0 ? 3 : 100;
    const Amount lowest = random.between(0, 2) == 0 ? -spread : 0;
    std::vector<Amount> coins(random.between(shortest, longest));
    for (Amount& coin : coins)
        coin = random.between(lowest, spread);
    return makeRow(std::move(coins));
}

inline End randomEnd(Random& random)
{
    return random.between(0, 1) == 0 ? End::Left : End::Right;
}

} // namespace ws::test
