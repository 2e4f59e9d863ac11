#include "study/coins/folded_tree.h"

#include "formats/refusal.h"

#include <QCoreApplication>

#include <deque>
#include <set>

namespace ws {
namespace {

/// The way down to a node, and then as much round it as fits in so many leaves.
std::set<int> openNodes(const SearchTree& tree, int kept, int mostLeaves)
{
    // Nothing moves while the search stays in a branch that is shown whole.
    while (kept > 0 && tree[tree[kept].parent].leaves <= mostLeaves / 2)
        kept = tree[kept].parent;
    std::set<int> open;
    int leaves = 1;
    for (const int node : tree.pathTo(kept)) {
        open.insert(node);
        leaves += std::max(0, tree[node].children.size() - 1);
    }
    for (std::deque<int> waiting{kept}; !waiting.empty(); waiting.pop_front()) {
        const Stretch children = tree[waiting.front()].children;
        for (int child = children.begin; child < children.end; ++child) {
            const int added = std::max(0, tree[child].children.size() - 1);
            if (leaves + added > mostLeaves && tree[kept].leaves > mostLeaves / 2)
                return open;
            leaves += added;
            open.insert(child);
            waiting.push_back(child);
        }
    }
    return open;
}

} // namespace

QString roleOf(const SearchTree& tree, Player player)
{
    return tree.isMax(player) ? QCoreApplication::translate("Search", "MAX")
                              : QCoreApplication::translate("Search", "MIN");
}

Player sideOf(const SearchTree& tree, Player player)
{
    return player == tree.owner() ? Player::First : Player::Second;
}

Diagram foldedTree(const SearchTree& tree, int kept, TreePlan plan, const Room& room,
                   const std::function<TreePlan::Node(int)>& describe)
{
    const int deepest = tree.depth(tree.size() - 1);
    const int firstOfDeepest = tree.size() - tree[0].leaves;
    plan.even = tree.depth(firstOfDeepest) == deepest;
    const bool whole = room.onPaper() || tree[0].leaves <= plan.leavesFitting(room);
    std::set<int> open;
    if (!whole) {
        TreePlan folded{.longestLeaf = plan.longestValue + 1};
        open = openNodes(tree, kept, folded.leavesFitting({room.size * 0.75, room.em}));
    }

    const auto add = [&](const auto& self, int node, int parent) -> void {
        const auto index = static_cast<int>(plan.nodes.size());
        plan.nodes.push_back(describe(node));
        plan.nodes.back().parent = parent;
        if (!whole && !open.contains(node) && !tree.isLeaf(node)) {
            plan.nodes.back().fold = u'+' + grouped(tree[node].size - 1);
            return;
        }
        for (int child = tree[node].children.begin; child < tree[node].children.end; ++child)
            self(self, child, index);
    };
    add(add, 0, -1);

    for (int depth = 0; depth <= deepest; ++depth) {
        const Player mover = depth % 2 == 0 ? tree.owner() : other(tree.owner());
        plan.levels.push_back({(tree.isMax(mover) ? "▲ " : "▼ ") + roleOf(tree, mover),
                               depth % 2 == 0 ? Diagram::Ink::First : Diagram::Ink::Second});
    }
    return plan.layOut(room);
}

} // namespace ws
