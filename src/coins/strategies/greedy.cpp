#include "coins/strategies/strategy.h"
#include "core/translatable.h"

namespace ws {

constexpr StrategyKind strategies::greedy{
    .name = "greedy",
    .title = translatable("Strategy", "Greedy"),
    .description = translatable("Strategy", "Always grabs the best on offer"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return [setup](const Turn& turn, const CancelToken&) {
            const Row& row = setup.solver.row();
            return greedyMove(row.graph(), row, row.rules().sense(), turn.position.state, setup.options.greedyTie);
        };
    },
    .strength = 2,
};

} // namespace ws
