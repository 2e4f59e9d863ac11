#pragma once

#include "coins/analysis/search_tree.h"
#include "study/folded_tree.h"

namespace ws {

/// "MAX" or "MIN".
QString roleOf(const SearchTree& tree, Player player);
/// Sides, and so colours, count from the player to move at the root.
Player sideOf(const SearchTree& tree, Player player);
/// The colour of the side that moves at a depth of the tree.
constexpr Diagram::Ink inkAt(int depth)
{
    return depth % 2 == 0 ? Diagram::Ink::First : Diagram::Ink::Second;
}

/// As foldedTree(), with each level labelled by its role.
Diagram searchTreeDiagram(const SearchTree& tree, int kept, TreePlan plan, const Room& room,
                          const std::function<TreePlan::Node(int)>& describe);

} // namespace ws
