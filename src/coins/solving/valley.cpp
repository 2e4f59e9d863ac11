#include "coins/solving/valley.h"

#include "coins/solving/fusion.h"

#include <algorithm>
#include <iterator>

namespace ws {
namespace {

/// The mover's best margin on the valley [first, last) with `coin` put after it.
template <class Iterator>
Amount marginWith(Iterator first, Iterator last, Amount coin)
{
    last = fuseWithTop(first, last, coin);

    // The new coin covers its end, so play stays at the other until the new coin is the larger.
    Amount margin = 0;
    Amount sign = 1;
    for (; first != last && *first > coin; ++first, sign = -sign)
        margin += sign * *first;
    return margin + sign * (coin - marginOfValley(first, last));
}

} // namespace

void Valley::append(std::span<const Amount> coins)
{
    if (size_ + coins.size() > capacity_) {
        const std::size_t capacity = std::max(size_ + coins.size(), 2 * capacity_);
        void* larger = std::realloc(coins_.get(), capacity * sizeof(Amount));
        if (larger == nullptr)
            throw std::bad_alloc();
        std::ignore = coins_.release();
        coins_.reset(static_cast<Amount*>(larger));
        capacity_ = capacity;
    }
    size_ = fuseOnto(coins_.get(), coins_.get() + size_, coins) - coins_.get();
}

void Valley::scale(Amount factor)
{
    for (Amount& coin : std::span(coins_.get(), size_))
        coin *= factor;
}

Amount Valley::margin() const
{
    return marginOfValley(coins_.get(), coins_.get() + size_);
}

Each<End, Amount> Valley::marginsBetween(Amount left, Amount right) const
{
    const auto inner = coins();
    return {{left - marginWith(inner.begin(), inner.end(), right),
             right - marginWith(inner.rbegin(), inner.rend(), left)}};
}

} // namespace ws
