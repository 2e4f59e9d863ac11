#pragma once

#include "coins/analysis/move_tree.h"

namespace ws {

/// A tidy drawing of the nodes that are shown: each parent is centred over its children, and nodes of one depth
/// are at least 1 apart.
struct TreeLayout {
    std::vector<double> x;                ///< By node id. The root is at 0.
    std::vector<std::vector<int>> levels; ///< The nodes shown at each depth, from left to right.

    explicit TreeLayout(const MoveTree& tree);
};

} // namespace ws
