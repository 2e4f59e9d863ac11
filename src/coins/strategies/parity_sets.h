#pragma once

#include "coins/game/row.h"

#include <array>

namespace ws {

/// Set 0 holds the row's 1st, 3rd, 5th… coins, and set 1 the others.
constexpr int paritySetOf(int index)
{
    return index % 2;
}

/// The two sets of alternate coins in a stretch. If it has an even count, the mover can collect either one whole.
struct ParitySets {
    std::array<Amount, 2> sums{};
    int larger = 0; ///< On a tie, the set of the stretch's second coin.

    ParitySets(const Row& row, Stretch stretch)
    {
        for (int index = stretch.begin; index < stretch.end; ++index)
            sums[paritySetOf(index)] += row[index];
        const int first = paritySetOf(stretch.begin);
        larger = sums[first] > sums[1 - first] ? first : 1 - first;
    }
};

} // namespace ws
