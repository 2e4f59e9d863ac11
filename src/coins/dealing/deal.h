#pragma once

#include "coins/game/row.h"
#include "core/random.h"

namespace ws {

/// A recipe for a row. The same recipe deals the same row on every platform and in every release.
struct Deal {
    Currency currency = Currency::Pound; ///< None deals whole numbers from `low` to `high`.
    int count = 8;
    Seed seed = 0;
    Amount low = 1;
    Amount high = 9;
};

/// A currency's circulating coins, in hundredths, smallest first.
std::span<const Amount> denominations(Currency currency);

/// Coins come from shuffled full sets, so none repeats until all have appeared. Requires a count of at least 1.
RowPtr deal(const Deal& recipe);

/// The same coins in another order, if there is one.
RowPtr shuffled(const Row& row, Seed seed);

} // namespace ws
