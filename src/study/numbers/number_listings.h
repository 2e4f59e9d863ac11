#pragma once

#include "stepping/range.h"
#include "study/walkthrough.h"

namespace ws {

enum class Order : std::uint8_t { BreadthFirst, DepthFirst };

/// The program prints the range's numbers, rising.
Listing growingListing(const stepping::Range& range, Order order);
/// The program prints their count. Requires a rule that doesn't want every digit.
Listing countingListing(const stepping::Range& range);

} // namespace ws
