#include "study/folded_tree.h"

#include "formats/refusal.h"

#include <QCoreApplication>

#include <deque>
#include <set>

namespace ws {
namespace {

/// The way down to a node, and then as much round it as fits in so many leaves.
std::set<int> openNodes(const Shape& tree, int kept, int mostLeaves)
{
    // Nothing moves while the search stays in a branch that is shown whole.
    while (kept > 0 && tree.at(tree.at(kept).parent).leaves <= mostLeaves / 2)
        kept = tree.at(kept).parent;
    std::set<int> open;
    int leaves = 1;
    for (int node = kept; node != Branch::none; node = tree.at(node).parent) {
        open.insert(node);
        leaves += std::max(0, tree.at(node).children.size() - 1);
    }
    for (std::deque<int> waiting{kept}; !waiting.empty(); waiting.pop_front()) {
        const Stretch children = tree.at(waiting.front()).children;
        for (int child = children.begin; child < children.end; ++child) {
            const int added = std::max(0, tree.at(child).children.size() - 1);
            if (leaves + added > mostLeaves && tree.at(kept).leaves > mostLeaves / 2)
                return open;
            leaves += added;
            open.insert(child);
            waiting.push_back(child);
        }
    }
    return open;
}

} // namespace

Diagram foldedTree(const Shape& tree, int kept, TreePlan plan, const Room& room,
                   const std::function<TreePlan::Node(int)>& describe)
{
    plan.even = !plan.footed && tree.at(tree.size - tree.at(0).leaves).depth == tree.at(tree.size - 1).depth;
    const bool whole = room.onPaper() || tree.at(0).leaves <= plan.leavesFitting(room);
    std::set<int> open;
    if (!whole) {
        plan.footed = true;
        TreePlan folded{.longestLeaf = plan.longestValue + 1};
        open = openNodes(tree, kept, folded.leavesFitting({room.size * 0.75, room.em}));
    }

    const auto add = [&](const auto& self, int node, int parent) -> void {
        const auto index = static_cast<int>(plan.nodes.size());
        plan.nodes.push_back(describe(node));
        plan.nodes.back().parent = parent;
        if (!whole && !open.contains(node) && tree.at(node).size > 1) {
            plan.nodes.back().fold =
                QCoreApplication::translate("Tree", "%1 more").arg(grouped(tree.at(node).size - 1));
            return;
        }
        for (int child = tree.at(node).children.begin; child < tree.at(node).children.end; ++child)
            self(self, child, index);
    };
    add(add, 0, -1);

    return plan.layOut(room);
}

} // namespace ws
