#include "coins/stream_solver.h"

namespace ws {

void StreamSolver::append(std::span<const Amount> coins)
{
    total_ += std::reduce(coins.begin(), coins.end());
    if (count_ == 0 && !coins.empty()) {
        first_ = coins.front();
        coins = coins.subspan(1);
        count_ = 1;
    }
    if (coins.empty())
        return;
    if (count_ > 1)
        inner_.append({&last_, 1});
    inner_.append(coins.first(coins.size() - 1));
    last_ = coins.back();
    count_ += static_cast<int>(coins.size());
}

void StreamSolver::scale(Amount factor)
{
    first_ *= factor;
    inner_.scale(factor);
    last_ *= factor;
    total_ *= factor;
}

MoveValues StreamSolver::moveValues() const
{
    const Position opening{{0, count_}, 0, {}, total_};
    return MoveValues::from(opening, count_ == 1 ? Each<End, Amount>{{first_, first_}}
                                                 : inner_.marginsBetween(first_, last_));
}

} // namespace ws
