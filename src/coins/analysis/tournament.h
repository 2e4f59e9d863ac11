#pragma once

#include "coins/strategies/engine.h"

namespace ws {

struct Pairing {
    Seats seats;
    Line line{};      ///< Empty if one of the two can't play this row.
    Amount value = 0; ///< Player 1's total.
};

/// Every strategy against every other and itself, in the order of strategyKinds(), by Player 1 and then by
/// Player 2. Requires at most limits::wholeGameCoins coins.
std::vector<Pairing> playTournament(const RowPtr& row, PlayOptions options, const CancelToken& token);

} // namespace ws
