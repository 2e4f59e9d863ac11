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
            return turn.position.moveAt(row, paritySetOf(stretch.begin) == set ? End::Left : End::Right);
        };
    },
    .strength = 4,
    .canMove = [](const GameGraph& graph,
                  State state) { return graph.rules.info().oddEvenWorks && state.coinsLeft % 2 == 0; },
    .requirement =
        translatable("Strategy", "It plays only the classic game, with an even number of coins on its turn."),
};

} // namespace ws
