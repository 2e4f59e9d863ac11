#pragma once

#include "coins/analysis/search_tree.h"
#include "study/tree_diagram.h"

#include <functional>

namespace ws {

/// "MAX" or "MIN".
QString roleOf(const SearchTree& tree, Player player);
/// Sides, and so colours, count from the player to move at the root.
Player sideOf(const SearchTree& tree, Player player);

/// A search tree's diagram: whole if it can be read in the room, and otherwise folded away from one node.
/// `plan` gives the lengths of the values, and `describe` each node that is shown.
Diagram foldedTree(const SearchTree& tree, int kept, TreePlan plan, const Room& room,
                   const std::function<TreePlan::Node(int)>& describe);

} // namespace ws
