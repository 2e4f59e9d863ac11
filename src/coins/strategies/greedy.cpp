#include "coins/strategies/strategy.h"
#include "core/translatable.h"

namespace ws {

constexpr StrategyKind strategies::greedy{
    .name = "greedy",
    .title = translatable("Strategy", "Greedy"),
    .description = translatable("Strategy", "Always takes the larger end"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return [setup](const Turn& turn, const CancelToken&) {
            const auto coins = setup.solver.row().coins(turn.position.stretch);
            return largerEnd(coins.front(), coins.back(), setup.options.greedyTie);
        };
    },
};

} // namespace ws
