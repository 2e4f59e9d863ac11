#include "coins/strategies/strategy.h"
#include "core/translatable.h"

namespace ws {

constexpr StrategyKind strategies::random{
    .name = "random",
    .title = translatable("Strategy", "Random"),
    .description = translatable("Strategy", "Takes either end, by chance"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return [seed = setup.options.seed](const Turn& turn, const CancelToken&) {
            Random generator(seed);
            generator.skip(turn.position.moves);
            return generator.next() % 2 == 0 ? End::Left : End::Right;
        };
    },
};

} // namespace ws
