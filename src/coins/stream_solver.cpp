#include "coins/stream_solver.h"

namespace ws {

void StreamSolver::append(std::span<const Amount> coins)
{
    constexpr std::size_t batchSize = 1 << 17;
    const bool opens = count_ == 0 && !coins.empty();
    if (opens)
        first_ = coins.front();
    count_ += static_cast<int>(coins.size());
    arriving_.insert(arriving_.end(), coins.begin() + (opens ? 1 : 0), coins.end());
    if (arriving_.size() < batchSize)
        return;
    awaitFusing();
    batch_.swap(arriving_);
    arriving_.assign(1, batch_.back());
    fusing_ = std::async(std::launch::async, [this] { fuse(std::span(batch_).first(batch_.size() - 1)); });
}

void StreamSolver::scale(Amount factor)
{
    awaitFusing();
    first_ *= factor;
    inner_.scale(factor);
    innerTotal_ *= factor;
    for (Amount& coin : arriving_)
        coin *= factor;
}

StreamSolver::Solution StreamSolver::finish()
{
    if (count_ == 1)
        return {first_, MoveValues::from({{0, 1}, 0, {}, first_}, {{first_, first_}})};
    awaitFusing();
    fuse(std::span(arriving_).first(arriving_.size() - 1));
    const Amount last = arriving_.back();
    const Amount total = first_ + innerTotal_ + last;
    return {total, MoveValues::from({{0, count_}, 0, {}, total}, inner_.marginsBetween(first_, last))};
}

void StreamSolver::awaitFusing()
{
    if (fusing_.valid())
        fusing_.get();
}

void StreamSolver::fuse(std::span<const Amount> coins)
{
    innerTotal_ += std::reduce(coins.begin(), coins.end());
    inner_.append(coins);
}

} // namespace ws
