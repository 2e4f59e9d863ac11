#include "coins/strategies/strategy.h"

namespace ws {

std::span<const StrategyKind* const> strategyKinds()
{
    using namespace strategies;
    static constexpr std::array kinds{&perfect, &greedy, &parity, &lookahead, &exploit, &strategies::random};
    return kinds;
}

} // namespace ws
