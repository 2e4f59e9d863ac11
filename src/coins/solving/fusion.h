#pragma once

// Three neighbours a <= b >= c can be fused into the one coin a - b + c without changing the mover's best margin
// (the method is credited to Tomasz Idziaszek). Fusions may be made in any order. Once none is left the row is a
// valley: it falls and then rises, and taking the larger end is best.

#include "coins/game/amount.h"

#include <span>

namespace ws {

/// Fuses `coin` with the last two of the valley [first, last) for as long as they make a peak. Returns the valley's
/// new end, which is where the coin now belongs.
template <class Iterator, class Coin>
Iterator fuseWithTop(Iterator first, Iterator last, Coin& coin)
{
    for (; last - first >= 2 && last[-2] <= last[-1] && coin <= last[-1]; last -= 2)
        coin = last[-2] - last[-1] + coin;
    return last;
}

/// The mover's margin when both players take the larger end of the valley [first, last).
template <class Iterator>
Amount marginOfValley(Iterator first, Iterator last)
{
    const auto take = [&] { return *first >= last[-1] ? *first++ : *--last; };
    Amount margin = 0;
    for (auto rounds = (last - first) / 2; rounds > 0; --rounds) {
        margin += take();
        margin -= take();
    }
    return first == last ? margin : margin + *first;
}

/// Appends `coins` to the valley in [bottom, top), fuses until it is a valley again, and returns its new top.
/// Requires room for all of `coins` above `top`; they may lie in that room.
Amount* fuseOnto(Amount* bottom, Amount* top, std::span<const Amount> coins);

} // namespace ws
