#include "coins/strategies/strategy.h"

namespace ws {

std::span<const StrategyKind* const> strategyKinds()
{
    using namespace strategies;
    static constexpr std::array kinds{&perfect, &greedy, &parity, &lookahead, &exploit, &strategies::random};
    return kinds;
}

std::span<const StrategyKind* const> strategiesByStrength()
{
    static const auto sorted = [] {
        std::vector kinds(strategyKinds().begin(), strategyKinds().end());
        std::ranges::sort(kinds, {}, &StrategyKind::strength);
        return kinds;
    }();
    return sorted;
}

} // namespace ws
