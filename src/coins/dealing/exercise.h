#pragma once

#include "coins/game/row.h"
#include "core/random.h"

namespace ws {

/// The most coins whose search tree has no more than so many leaves.
int mostCoinsWithLeaves(Rules rules, int leaves);

/// Different small numbers on which alpha-beta makes a cut and a memoised search a lookup, unless the game on so
/// few coins has none. The same seed always gives the same row. Requires that the tree fits the limits.
RowPtr dealExercise(Rules rules, int count, Seed seed);

} // namespace ws
