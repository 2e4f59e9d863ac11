#include "coins/analysis/move_tree.h"

namespace ws {

MoveTree::MoveTree(Solver& solver, const Position& root, std::span<const End> played)
    : row_(solver.sharedRow()), nodes_{{root, solver.value(root)}}
{
    for (const End end : played) {
        open(solver, current_);
        current_ = nodes_[current_].children[end];
        nodes_[current_].played = true;
    }
    nodes_[current_].onBestLine = true;
}

Amount MoveTree::coinTaken(int id) const
{
    return nodes_[nodes_[id].parent].position.remaining - nodes_[id].position.remaining;
}

Line MoveTree::lineTo(int id) const
{
    Line line(depth(id));
    for (auto move = line.rbegin(); move != line.rend(); ++move, id = nodes_[id].parent)
        *move = nodes_[id].end;
    return line;
}

void MoveTree::open(Solver& solver, int id)
{
    const Position position = nodes_[id].position;
    nodes_[id].open = !position.over();
    if (position.over() || nodes_[id].children[End::Right] != none)
        return;
    const MoveValues values = solver.moveValues(position);
    for (const End end : position.choices()) {
        const bool preferred = end == position.canonical(values.preferred());
        nodes_[id].children[end] = size();
        nodes_.push_back({position.after(*row_, end), values.after[end], id, end, values.isBest(end), preferred,
                          preferred && nodes_[id].onBestLine});
    }
}

void MoveTree::openEvenly(Solver& solver, int id, int moves)
{
    if (moves == 0)
        return;
    open(solver, id);
    for (const End end : nodes_[id].position.choices())
        openEvenly(solver, nodes_[id].children[end], moves - 1);
}

void MoveTree::openBestLine(Solver& solver, int moves)
{
    for (int id = current_; moves > 0 && !nodes_[id].position.over(); --moves) {
        open(solver, id);
        const int right = nodes_[id].children[End::Right];
        id = nodes_[right].preferred ? right : nodes_[id].children[End::Left];
    }
}

} // namespace ws
