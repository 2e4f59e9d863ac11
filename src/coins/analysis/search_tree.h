#pragma once

#include "coins/analysis/branch.h"
#include "coins/game/position.h"

namespace ws {

/// The whole tree below a position, with no values. With one coin left there is no choice, so that is a leaf.
class SearchTree {
public:
    struct Node : Branch {
        Position position{};
        Move move{}; ///< The move that led here.
    };

    /// Requires that the tree fits the limits.
    SearchTree(RowPtr row, const Position& root);

    const Row& row() const { return *row_; }
    const RowPtr& sharedRow() const { return row_; }
    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int id) const { return nodes_[id]; }
    bool isLeaf(int id) const { return nodes_[id].children.size() == 0; }
    int depth(int id) const { return nodes_[id].depth; }
    /// The nodes from the root down to this one.
    std::vector<int> pathTo(int id) const;
    /// The moves along that path.
    Line lineTo(int id) const;
    /// What was taken by the move that led to a node other than the root.
    Take takenFor(int id) const { return nodes_[nodes_[id].parent].position.take(*row_, nodes_[id].move); }

    /// The player to move at the root. Every value in a search is this player's final total.
    Player owner() const { return nodes_[0].position.mover(); }
    bool isMax(Player player) const { return (player == owner()) != row_->rules().info().lowerWins; }
    Amount valueOfLeaf(int id) const;

private:
    RowPtr row_;
    std::vector<Node> nodes_;
};

} // namespace ws
