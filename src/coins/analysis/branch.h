#pragma once

#include "coins/rules/move.h"

namespace ws {

/// A node's place in a tree that is stored level by level. The root's id is 0.
struct Branch {
    static constexpr int none = -1;

    int parent = none;
    int depth = 0;
    Stretch children{}; ///< Their ids.
    int leaves = 0;     ///< At or under this node.
    int size = 1;       ///< The nodes at or under this one.
};

/// Fills in the leaves and the sizes, once every node is there.
template <class Node>
void countBranches(std::vector<Node>& nodes)
{
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        node->leaves = node->children.size() == 0 ? 1 : node->leaves;
        if (node->parent != Branch::none) {
            nodes[node->parent].leaves += node->leaves;
            nodes[node->parent].size += node->size;
        }
    }
}

} // namespace ws
