#pragma once

#include "coins/game/amount.h"

namespace ws::limits {

/// A row's magnitudes sum to less than this, so that no total, margin or sum of two of them overflows.
constexpr Amount magnitude = Amount{1} << 62;
constexpr int decimals = 6;
constexpr int amountCharacters = 64;

constexpr int storedCoins = 1'000'000;
constexpr int streamedCoins = 100'000'000;
constexpr int wholeGameCoins = 10'000;
constexpr int tableCoins = 2'000;
constexpr int picturedTableCoins = 60;
constexpr int wholeTreeNodes = 25'000;
constexpr int wholeTreeDepth = 200;
constexpr int lookaheadDepth = 12;

} // namespace ws::limits
