#pragma once

#include "cli/arguments.h"

namespace ws::cli {

/// solve, play and review.
QList<Command> gameCommands();
/// tree and table.
QList<Command> exportCommands();
/// steps and check.
QList<Command> steppingCommands();

} // namespace ws::cli
