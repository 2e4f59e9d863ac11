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
        Move move{};             ///< The move that led here.
        bool best = false;       ///< That move was a best move.
        bool preferred = false;  ///< It is the one that `perfect` plays.
        bool onBestLine = false; ///< Only preferred moves lead here from the current position.
        bool played = false;     ///< The game really came this way.
        bool open = false;       ///< Its children are shown.
        Stretch children{};      ///< Their ids, in the order of their moves. Empty until it is first opened.
    };

    /// A tree from `root`, opened along the moves that were `played` from there to the current position.
    MoveTree(Solver& solver, const Position& root, std::span<const Move> played = {});

    const Row& row() const { return *row_; }
    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int id) const { return nodes_[id]; }
    int current() const { return current_; }
    int depth(int id) const { return nodes_[id].position.moves - nodes_[0].position.moves; }
    /// What was taken by the move that led to a node other than the root.
    Take takenFor(int id) const { return nodes_[nodes_[id].parent].position.take(*row_, nodes_[id].move); }
    /// The children of a node, if it is open.
    std::vector<int> shownChildren(int id) const;
    /// The moves from the root to a node.
    Line lineTo(int id) const;

    void open(Solver& solver, int id);
    void fold(int id) { nodes_[id].open = false; }
    /// Opens everything below a node.
    void openAll(Solver& solver, int id);
    /// Opens the current position and, unless that has many moves, each of its children.
    void openEvenly(Solver& solver);
    /// Opens the best line for `moves` moves below the current position.
    void openBestLine(Solver& solver, int moves);

private:
    RowPtr row_;
    std::vector<Node> nodes_;
    int current_ = 0;
};

} // namespace ws
