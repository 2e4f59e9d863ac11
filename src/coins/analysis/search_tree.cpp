#include "coins/analysis/search_tree.h"

namespace ws {

SearchTree::SearchTree(RowPtr row, const Position& root) : row_(std::move(row)), nodes_{{{}, root}}
{
    for (int id = 0; id < size(); ++id) {
        const Position position = nodes_[id].position;
        if (position.state.coinsLeft <= 1)
            continue;
        const int firstChild = size();
        for (const Move move : position.choices(*row_))
            nodes_.push_back({{.parent = id, .depth = depth(id) + 1}, position.after(*row_, move), move});
        nodes_[id].children = {firstChild, size()};
    }
    countBranches(nodes_);
}

std::vector<int> SearchTree::pathTo(int id) const
{
    std::vector<int> path(depth(id) + 1);
    for (auto place = path.rbegin(); place != path.rend(); ++place, id = nodes_[id].parent)
        *place = id;
    return path;
}

Line SearchTree::lineTo(int id) const
{
    Line line;
    for (const int node : pathTo(id)) {
        if (node > 0)
            line.push_back(nodes_[node].move);
    }
    return line;
}

Amount SearchTree::valueOfLeaf(int id) const
{
    const Position& position = nodes_[id].position;
    return position.totals[owner()] + (position.mover() == owner() ? row_->sum(position.stretch) : 0);
}

} // namespace ws
