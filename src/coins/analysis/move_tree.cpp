#include "coins/analysis/move_tree.h"

#include <numeric>

namespace ws {

MoveTree::MoveTree(Solver& solver, const Position& root, std::span<const Move> played)
    : row_(solver.sharedRow()), nodes_{{root, solver.value(root)}}
{
    for (const Move move : played) {
        open(solver, current_);
        current_ = nodes_[current_].children.begin + move.number;
        nodes_[current_].played = true;
    }
    nodes_[current_].onBestLine = true;
}

std::vector<int> MoveTree::shownChildren(int id) const
{
    std::vector<int> children(nodes_[id].open ? nodes_[id].children.size() : 0);
    std::iota(children.begin(), children.end(), nodes_[id].children.begin);
    return children;
}

Line MoveTree::lineTo(int id) const
{
    Line line(depth(id));
    for (auto move = line.rbegin(); move != line.rend(); ++move, id = nodes_[id].parent)
        *move = nodes_[id].move;
    return line;
}

void MoveTree::open(Solver& solver, int id)
{
    const Position position = nodes_[id].position;
    nodes_[id].open = !position.over();
    if (position.over() || nodes_[id].children.size() > 0)
        return;
    const MoveValues values = solver.moveValues(position);
    const Move preferred = values.preferred();
    const int firstChild = size();
    for (const Move move : position.choices(*row_))
        nodes_.push_back({.position = position.after(*row_, move),
                          .value = values[move],
                          .parent = id,
                          .move = move,
                          .best = values.isBest(move),
                          .preferred = move == preferred,
                          .onBestLine = move == preferred && nodes_[id].onBestLine});
    nodes_[id].children = {firstChild, size()};
}

void MoveTree::openAll(Solver& solver, int id)
{
    open(solver, id);
    for (const int child : shownChildren(id))
        openAll(solver, child);
}

void MoveTree::openEvenly(Solver& solver)
{
    constexpr int mostChildrenOpened = 3;
    open(solver, current_);
    if (nodes_[current_].children.size() > mostChildrenOpened)
        return;
    for (const int child : shownChildren(current_))
        open(solver, child);
}

void MoveTree::openBestLine(Solver& solver, int moves)
{
    for (int id = current_; moves > 0 && !nodes_[id].position.over(); --moves) {
        open(solver, id);
        id = nodes_[id].children.begin;
        while (!nodes_[id].preferred)
            ++id;
    }
}

} // namespace ws
