#pragma once

// Three neighbours a <= b >= c can be fused into the one coin a - b + c without changing the mover's best margin
// (the method is credited to Tomasz Idziaszek). Fusions may be made in any order. Once none is left the row is a
// valley: it falls and then rises, and taking the larger end is best.

#include "coins/game/amount.h"

#include <span>

namespace ws {

constexpr bool isPeak(Amount before, Amount coin, Amount after)
{
    return before <= coin && coin >= after;
}

/// Appends `coins` to the valley in [bottom, top), fuses until it is a valley again, and returns its new top.
/// Requires room for all of `coins` above `top`; they may lie in that room.
Amount* fuseOnto(const Amount* bottom, Amount* top, std::span<const Amount> coins);

} // namespace ws
