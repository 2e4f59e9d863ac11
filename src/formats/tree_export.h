#pragma once

#include "coins/analysis/move_tree.h"

#include <QByteArray>

namespace ws {

/// The nodes that are shown, for Graphviz. Without `answers` it has no values and marks no move.
QByteArray dotText(const MoveTree& tree, bool answers);

/// The whole game from the position after `played`, as a Gambit extensive form.
/// Requires at most limits::wholeTreeCoins coins left.
QByteArray efgText(const Row& row, Line played);

} // namespace ws
