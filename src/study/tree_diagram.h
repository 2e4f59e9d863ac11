#pragma once

#include "study/diagram.h"

namespace ws {

/// A tree to be drawn, with its root at the top.
struct TreePlan {
    struct Node {
        int parent = -1; ///< Its index. Nodes are listed depth first.
        Diagram::Card card{};
        Diagram::Stroke stroke = Diagram::Stroke::Plain; ///< Of the link from its parent.
        QString move{};                                  ///< That link's label.
        QString tag{};                                   ///< Stands beside the card.
        QString fold{};                                  ///< Stands under it, for what is not shown.
        bool stopped = false;                            ///< It is marked as having been kept from growing.
        bool hidden = false;                             ///< It only keeps its place.
    };

    struct Level {
        QString name;
        Diagram::Ink ink = Diagram::Ink::Faint;
    };

    std::vector<Node> nodes{};
    std::vector<Level> levels{};
    qsizetype longestLeaf = 2; ///< The most characters in a leaf's value at any step, so that the cards stay still.
    qsizetype longestValue = 3; ///< The same for the other nodes.
    bool footed = false;        ///< Room is kept under the last level, for folds and marks.
    bool even = false;          ///< Every leaf is on the last level, where there is room to turn it sideways.

    /// How many leaves can be read side by side.
    int leavesFitting(const Room& room) const;
    /// No link passes through a label.
    Diagram layOut(const Room& room) const;
};

} // namespace ws
