#pragma once

#include "coins/analysis/move_tree.h"

#include <QByteArray>

namespace ws {

/// The nodes that are shown, for Graphviz. Without `answers` it has no values and marks no move.
QByteArray dotText(const MoveTree& tree, bool answers);

/// The whole game from the position after `played`, as a Gambit extensive form.
/// Requires that the tree fits the limits. Where the lower total wins, the payoffs are the totals negated.
QByteArray efgText(const Row& row, Line played);

} // namespace ws
