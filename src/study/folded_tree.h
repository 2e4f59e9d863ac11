#pragma once

#include "coins/analysis/branch.h"
#include "study/tree_diagram.h"

#include <functional>

namespace ws {

/// A tree of any kind of node.
struct Shape {
    int size = 0;
    std::function<const Branch&(int id)> at;
};

/// A tree's diagram: whole if it can be read in the room, and otherwise folded away from one node.
/// `plan` gives the levels and the lengths of the values, and `describe` each node that is shown.
Diagram foldedTree(const Shape& tree, int kept, TreePlan plan, const Room& room,
                   const std::function<TreePlan::Node(int)>& describe);

} // namespace ws
