#include "coins/solving/valley.h"

#include "coins/solving/fusion.h"

#include <algorithm>
#include <iterator>

namespace ws {
namespace {

/// The mover's margin when both players take the larger end of the valley [first, last).
template <class Iterator>
Amount greedyMargin(Iterator first, Iterator last)
{
    const auto take = [&] { return *first >= last[-1] ? *first++ : *--last; };
    Amount margin = 0;
    for (auto rounds = (last - first) / 2; rounds > 0; --rounds) {
        margin += take();
        margin -= take();
    }
    return first == last ? margin : margin + *first;
}

/// The mover's best margin on the valley [first, last) with `coin` put after it.
template <class Iterator>
Amount marginWith(Iterator first, Iterator last, Amount coin)
{
    for (; last - first >= 2 && isPeak(last[-2], last[-1], coin); last -= 2)
        coin += last[-2] - last[-1];

    // The new coin covers its end, so play stays at the other until the new coin is the larger.
    Amount margin = 0;
    Amount sign = 1;
    for (; first != last && *first > coin; ++first, sign = -sign)
        margin += sign * *first;
    return margin + sign * (coin - greedyMargin(first, last));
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
    return greedyMargin(coins_.get(), coins_.get() + size_);
}

Each<End, Amount> Valley::marginsBetween(Amount left, Amount right) const
{
    const auto inner = coins();
    return {{left - marginWith(inner.begin(), inner.end(), right),
             right - marginWith(inner.rbegin(), inner.rend(), left)}};
}

} // namespace ws
