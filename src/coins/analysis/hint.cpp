#include "coins/analysis/hint.h"

#include "coins/strategies/parity_sets.h"

#include <cstdlib>

namespace ws {
namespace {

bool isOnOffer(const Row& row, State state, Amount coin)
{
    return std::ranges::any_of(row.graph().moves(state),
                               [&](Move move) { return row[row.graph().take(state, move).key()] == coin; });
}

std::optional<Amount> coinOutweighing(std::span<const Amount> coins)
{
    const Amount largest = std::ranges::max(coins);
    Amount magnitudes = 0;
    for (const Amount coin : coins)
        magnitudes += std::abs(coin);
    return largest > magnitudes - std::abs(largest) ? std::optional(largest) : std::nullopt;
}

std::optional<Hint::ParityWin> parityWinAt(const Row& row, const Position& position)
{
    if (!row.rules().info().oddEvenWorks || position.stretch.size() % 2 != 0)
        return std::nullopt;
    const ParitySets sets(row, position.stretch);
    const Amount total = position.totals[position.mover()] + sets.sums[sets.larger];
    if (total <= row.total() - total)
        return std::nullopt;
    const End start = paritySetOf(position.stretch.begin) == sets.larger ? End::Left : End::Right;
    return Hint::ParityWin{position.moveAt(row, start), total};
}

} // namespace

Hint hintFor(Solver& solver, const Position& position)
{
    const Row& row = solver.row();
    Hint hint{position, solver.moveValues(position)};
    if (position.stretch.size() < 3)
        return hint;

    const auto coins = row.coins(position.stretch);
    hint.prize = row.rules().info().lowerWins ? std::ranges::min(coins) : std::ranges::max(coins);
    if (!isOnOffer(row, position.state, hint.prize)) {
        for (const Move move : position.choices(row)) {
            if (isOnOffer(row, position.take(row, move).next, hint.prize))
                hint.uncovering.push_back(move);
        }
    }
    hint.outweighsRest = coinOutweighing(coins);
    hint.parityWin = parityWinAt(row, position);
    return hint;
}

} // namespace ws
