#include "coins/strategies/strategy.h"
#include "core/translatable.h"

namespace ws {

constexpr StrategyKind strategies::perfect{
    .name = "perfect",
    .title = translatable("Strategy", "Perfect"),
    .description = translatable("Strategy", "Never makes a mistake"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return [&solver = setup.solver](const Turn& turn, const CancelToken&) {
            return solver.moveValues(turn.position).preferred();
        };
    },
    .strength = 6,
};

} // namespace ws
