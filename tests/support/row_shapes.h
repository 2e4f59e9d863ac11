#pragma once

#include "coins/dealing/deal.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

namespace ws::test {

inline constexpr std::array<std::string_view, 6> rowShapes{"shuffled", "uk-coins", "all-equal",
                                                           "sorted",   "valley",   "zigzag"};

/// Rows that fuse very well, not at all, and in between. Plain amounts have up to nine digits.
inline std::vector<Amount> shapedCoins(std::string_view shape, int count, Seed seed)
{
    const Currency currency = shape == "uk-coins" ? Currency::Pound : Currency::None;
    const RowPtr row = deal({currency, count, seed, 1, 999'999'999});
    std::vector<Amount> coins(row->coins().begin(), row->coins().end());
    const auto middle = coins.begin() + count / 2;
    if (shape == "all-equal") {
        std::fill(coins.begin() + 1, coins.end(), coins.front());
    } else if (shape == "sorted") {
        std::ranges::sort(coins);
    } else if (shape == "valley") {
        std::sort(coins.begin(), middle, std::greater());
        std::sort(middle, coins.end());
    } else if (shape == "zigzag") {
        for (int i = 0; i < count; ++i)
            coins[i] = coins[i] / 2 + (i % 2) * 500'000'000;
    }
    return coins;
}

} // namespace ws::test
