#include "coins/game/size_limits.h"
#include "coins/strategies/strategy.h"
#include "core/translatable.h"

namespace ws {
namespace {

/// Minimax on the margin over the next `depth` moves. After d moves only the number taken from the left matters,
/// so each level of the tree collapses to d + 1 positions.
End lookAhead(std::span<const Amount> coins, int depth, End tie)
{
    const int count = static_cast<int>(coins.size());
    std::array<Amount, limits::lookaheadDepth + 1> margins{};
    for (int made = std::min(depth, count) - 1; made > 0; --made) {
        for (int left = 0; left <= made; ++left)
            margins[left] =
                std::max(coins[left] - margins[left + 1], coins[count - 1 - (made - left)] - margins[left]);
    }
    return largerEnd(coins.front() - margins[1], coins.back() - margins[0], tie);
}

} // namespace

constexpr StrategyKind strategies::lookahead{
    .name = "lookahead",
    .title = translatable("Strategy", "Lookahead"),
    .description = translatable("Strategy", "Sees only so many moves ahead"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return [setup](const Turn& turn, const CancelToken&) {
            return lookAhead(setup.solver.row().coins(turn.position.stretch), setup.depth, setup.options.greedyTie);
        };
    },
    .usualDepth = 4,
};

} // namespace ws
