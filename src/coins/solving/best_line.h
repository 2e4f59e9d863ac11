#pragma once

#include "coins/solving/solver.h"

namespace ws {

/// A whole game of best moves, in linear time. Its last limits::wholeGameCoins moves break ties as `perfect` does.
Line bestLine(Solver& solver);

} // namespace ws
