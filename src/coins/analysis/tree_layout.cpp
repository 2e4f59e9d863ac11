#include "coins/analysis/tree_layout.h"

namespace ws {
namespace {

/// How far a subtree reaches to each side of its root, deepest level first.
struct Reach {
    double left = 0;
    double right = 0;
};
using Outline = std::vector<Reach>;

/// Pushes two subtrees as close as their outlines allow. Returns half the distance between their roots, and leaves
/// the outline of both in `left`.
double placeSideBySide(Outline& left, Outline& right)
{
    const auto shared = std::min(std::ssize(left), std::ssize(right));
    double distance = 1;
    for (int depth = 0; depth < shared; ++depth)
        distance = std::max(distance, left.rbegin()[depth].right - right.rbegin()[depth].left + 1);

    const double half = distance / 2;
    for (Reach& reach : left)
        reach = {reach.left - half, reach.right - half};
    for (Reach& reach : right)
        reach = {reach.left + half, reach.right + half};
    for (int depth = 0; depth < shared; ++depth)
        left.rbegin()[depth] = right.rbegin()[depth] = {left.rbegin()[depth].left, right.rbegin()[depth].right};
    if (right.size() > left.size())
        left.swap(right);
    return half;
}

} // namespace

TreeLayout::TreeLayout(const MoveTree& tree) : x(tree.size())
{
    for (std::vector<int> level{0}; !level.empty();) {
        levels.push_back(std::move(level));
        level.clear();
        for (const int id : levels.back()) {
            for (const int child : tree[id].children.values) {
                if (tree[id].open && child != MoveTree::none)
                    level.push_back(child);
            }
        }
    }

    // From the leaves up, x is first the offset from the parent.
    std::vector<Outline> outlines(tree.size());
    for (int id = tree.size() - 1; id >= 0; --id) {
        const auto [leftChild, rightChild] = tree[id].children.values;
        if (tree[id].open && leftChild != MoveTree::none) {
            x[rightChild] = placeSideBySide(outlines[leftChild], outlines[rightChild]);
            x[leftChild] = -x[rightChild];
            outlines[id] = std::move(outlines[leftChild]);
        } else if (tree[id].open) {
            outlines[id] = std::move(outlines[rightChild]);
        }
        outlines[id].emplace_back();
    }
    for (int id = 1; id < tree.size(); ++id)
        x[id] += x[tree[id].parent];
    for (const Reach& reach : outlines.front()) {
        left = std::min(left, reach.left);
        right = std::max(right, reach.right);
    }
}

} // namespace ws
