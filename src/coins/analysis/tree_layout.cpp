#include "coins/analysis/tree_layout.h"

namespace ws {
namespace {

/// How far a subtree reaches to each side of its root, deepest level first.
struct Reach {
    double left = 0;
    double right = 0;
};
using Outline = std::vector<Reach>;

void shift(Outline& outline, double by)
{
    for (Reach& reach : outline)
        reach = {reach.left + by, reach.right + by};
}

/// Puts a subtree to the right of those in `placed`, as close as their outlines allow, and adds it to them.
/// Returns where its root goes.
double placeNext(Outline& placed, Outline next)
{
    const auto shared = std::min(std::ssize(placed), std::ssize(next));
    double root = 0;
    for (int depth = 0; depth < shared; ++depth)
        root = std::max(root, placed.rbegin()[depth].right - next.rbegin()[depth].left + 1);

    shift(next, root);
    for (int depth = 0; depth < shared; ++depth)
        placed.rbegin()[depth] = next.rbegin()[depth] = {placed.rbegin()[depth].left, next.rbegin()[depth].right};
    if (next.size() > placed.size())
        placed.swap(next);
    return root;
}

} // namespace

TreeLayout::TreeLayout(const MoveTree& tree) : x(tree.size())
{
    for (std::vector<int> level{0}; !level.empty();) {
        levels.push_back(std::move(level));
        level.clear();
        for (const int id : levels.back())
            std::ranges::copy(tree.shownChildren(id), std::back_inserter(level));
    }

    // From the leaves up, x is first the offset from the parent.
    std::vector<Outline> outlines(tree.size());
    for (int id = tree.size() - 1; id >= 0; --id) {
        const std::vector<int> children = tree.shownChildren(id);
        for (const int child : children)
            x[child] = placeNext(outlines[id], std::move(outlines[child]));
        const double middle = children.empty() ? 0 : x[children.back()] / 2;
        for (const int child : children)
            x[child] -= middle;
        shift(outlines[id], -middle);
        outlines[id].emplace_back();
    }
    for (int id = 1; id < tree.size(); ++id)
        x[id] += x[tree[id].parent];
}

} // namespace ws
