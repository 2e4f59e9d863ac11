#include "coins/solving/stream_solver.h"

#include "coins/solving/fusion.h"

namespace ws {

std::span<const Amount> StreamSolver::condense(std::span<Amount> coins)
{
    if (coins.empty())
        return coins;
    // The last coin stays as it is, since it may be the row's.
    Amount* top = fuseOnto(coins.data(), coins.data(), coins.first(coins.size() - 1));
    *top = coins.back();
    return {coins.data(), top + 1};
}

void StreamSolver::append(std::span<const Amount> coins)
{
    if (!first_ && !coins.empty()) {
        first_ = coins.front();
        coins = coins.subspan(1);
    }
    if (coins.empty())
        return;
    if (last_)
        inner_.append({&*last_, 1});
    inner_.append(coins.first(coins.size() - 1));
    last_ = coins.back();
}

void StreamSolver::scale(Amount factor)
{
    inner_.scale(factor);
    for (std::optional<Amount>* end : {&first_, &last_}) {
        if (*end)
            **end *= factor;
    }
}

MoveValues StreamSolver::moveValues(int count, Amount total) const
{
    const Position opening{.stretch = {0, count}, .moves = 0, .totals = {}, .remaining = total};
    return MoveValues::from(opening,
                            last_ ? inner_.marginsBetween(*first_, *last_) : Each<End, Amount>{{*first_, *first_}});
}

} // namespace ws
