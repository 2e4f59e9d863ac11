#include "study/coins/roles.h"

#include <QCoreApplication>

namespace ws {

QString roleOf(const SearchTree& tree, Player player)
{
    return tree.isMax(player) ? QCoreApplication::translate("Search", "MAX")
                              : QCoreApplication::translate("Search", "MIN");
}

Player sideOf(const SearchTree& tree, Player player)
{
    return player == tree.owner() ? Player::First : Player::Second;
}

Diagram searchTreeDiagram(const SearchTree& tree, int kept, TreePlan plan, const Room& room,
                          const std::function<TreePlan::Node(int)>& describe)
{
    for (int depth = 0; depth <= tree.depth(tree.size() - 1); ++depth) {
        const Player mover = depth % 2 == 0 ? tree.owner() : other(tree.owner());
        plan.levels.push_back({(tree.isMax(mover) ? "▲ " : "▼ ") + roleOf(tree, mover), inkAt(depth)});
    }
    return foldedTree({tree.size(), [&tree](int id) -> const Branch& { return tree[id]; }}, kept, std::move(plan),
                      room, describe);
}

} // namespace ws
