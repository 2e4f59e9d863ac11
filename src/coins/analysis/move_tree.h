#pragma once

#include "coins/solving/solver.h"

namespace ws {

/// The part of the minimax tree that has been opened so far. Nodes are only ever added, so an id stays valid, and
/// a parent's id is less than its children's. The root's id is 0.
class MoveTree {
public:
    static constexpr int none = -1;

    struct Node {
        Position position;
        Amount value = 0; ///< Player 1's final total with best play.
        int parent = none;
        End end = End::Left;     ///< The move that led here.
        bool best = false;       ///< That move was a best move.
        bool preferred = false;  ///< It is the one that `perfect` plays.
        bool onBestLine = false; ///< Only preferred moves lead here from the current position.
        bool played = false;     ///< The game really came this way.
        bool open = false;       ///< Its children are shown.
        Each<End, int> children{{none, none}};
    };

    /// A tree from `root`, opened along the moves that were `played` from there to the current position.
    MoveTree(Solver& solver, const Position& root, std::span<const End> played = {});

    const Row& row() const { return *row_; }
    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int id) const { return nodes_[id]; }
    int current() const { return current_; }
    int depth(int id) const { return nodes_[id].position.moves - nodes_[0].position.moves; }
    /// Whether `below` is this node or lies under it.
    bool leadsTo(int id, int below) const
    {
        while (below > id)
            below = nodes_[below].parent;
        return below == id;
    }
    /// The coin taken by the move that led to a node other than the root.
    Amount coinTaken(int id) const;
    /// The moves from the root to a node.
    Line lineTo(int id) const;

    void open(Solver& solver, int id);
    void fold(int id) { nodes_[id].open = false; }
    /// Opens everything for `moves` moves below a node.
    void openEvenly(Solver& solver, int id, int moves);
    /// Opens the best line for `moves` moves below the current position.
    void openBestLine(Solver& solver, int moves);

private:
    RowPtr row_;
    std::vector<Node> nodes_;
    int current_ = 0;
};

} // namespace ws
