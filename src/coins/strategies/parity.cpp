#include "coins/strategies/parity_sets.h"
#include "coins/strategies/strategy.h"
#include "core/translatable.h"

namespace ws {

constexpr StrategyKind strategies::parity{
    .name = "parity",
    .title = translatable("Strategy", "Parity"),
    .description = translatable("Strategy", "Collects every other coin"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return [&row = setup.solver.row()](const Turn& turn, const CancelToken&) {
            const Stretch stretch = turn.position.stretch;
            const int set = turn.lastCoin ? paritySetOf(*turn.lastCoin) : ParitySets(row, stretch).larger;
            return paritySetOf(stretch.begin) == set ? End::Left : End::Right;
        };
    },
    .canMove = [](int coinsLeft) { return coinsLeft % 2 == 0; },
    .requirement = translatable("Strategy", "It needs an even number of coins on its turn."),
};

} // namespace ws
