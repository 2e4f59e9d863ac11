#include "coins/strategies/strategy.h"
#include "core/translatable.h"

namespace ws {

constexpr StrategyKind strategies::random{
    .name = "random",
    .title = translatable("Strategy", "Random"),
    .description = translatable("Strategy", "Moves by chance"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return
            [seed = setup.options.seed, graph = setup.solver.row().graph()](const Turn& turn, const CancelToken&) {
                Random generator(seed);
                generator.skip(turn.position.moves);
                return Move{static_cast<int>(generator.next() % graph.moveCount(turn.position.state))};
            };
    },
    .strength = 1,
};

} // namespace ws
