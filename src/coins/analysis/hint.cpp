#include "coins/analysis/hint.h"

#include "coins/strategies/parity_sets.h"

#include <cstdlib>

namespace ws {

Hint hintFor(Solver& solver, const Position& position)
{
    const Row& row = solver.row();
    const Stretch stretch = position.stretch;
    Hint hint{position, solver.moveValues(position)};
    if (stretch.size() < 3)
        return hint;

    const auto coins = row.coins(stretch);
    Amount largest = coins.front();
    Amount magnitudes = 0;
    for (const Amount coin : coins) {
        largest = std::max(largest, coin);
        magnitudes += std::abs(coin);
    }
    if (largest > magnitudes - std::abs(largest))
        hint.outweighsRest = largest;
    for (const End end : bothEnds) {
        if (row[stretch.without(end).index(end)] == largest && largest > std::max(coins.front(), coins.back()))
            hint.uncovers[end] = largest;
    }

    if (stretch.size() % 2 == 0) {
        const ParitySets sets(row, stretch);
        const Amount total = position.totals[position.mover()] + sets.sums[sets.larger];
        if (total > row.total() - total)
            hint.parityWin = {paritySetOf(stretch.begin) == sets.larger ? End::Left : End::Right, total};
    }
    return hint;
}

} // namespace ws
