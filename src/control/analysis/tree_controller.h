#pragma once

#include "coins/analysis/move_tree.h"
#include "coins/analysis/tree_layout.h"
#include "control/workspace.h"

namespace ws {

/// A tree as it is opened at one moment, laid out. It never changes, so threads share it freely.
struct TreeSnapshot {
    MoveTree tree;
    TreeLayout layout{tree};
};

using TreePtr = std::shared_ptr<const TreeSnapshot>;

/// Keeps the minimax tree round the current position, with the last moves that led to it. It works only
/// while it is active.
class TreeController : public QObject {
    Q_OBJECT

public:
    explicit TreeController(Workspace& workspace);

    void setActive(bool active);

    /// Null until the solver has answered, and once the game has moved on while this was not active.
    const TreePtr& snapshot() const { return snapshot_; }
    /// The tree as it is opened or, if it is not on show, as it would first open.
    Recipe<TreePtr> recipe() const;

    /// The snapshot is of the present position, and no opening or folding is under way.
    bool settled() const { return !job_.busy(); }
    /// The node that the selection previews, or MoveTree::none.
    int selected() const { return selected_; }

    void setOpen(int node, bool open);
    void expandAll();
    void select(int node);
    /// Goes back to the tree as it first opened.
    void rebuild();

signals:
    /// There is a new tree, whose ids have nothing to do with the last one's.
    void rebuilt();
    /// Nodes have been opened or folded at or under this one.
    void reshaped(int node);
    void selectedChanged();

private:
    using Edit = std::function<void(MoveTree&, Solver&)>;

    void show(TreePtr snapshot);
    void edit(int node, Edit edit);
    void followSelection();

    Workspace& workspace_;
    TreePtr snapshot_;
    int rootEntry_ = 0;
    int builtFor_; ///< An entry of the history, or none.
    bool active_ = false;
    bool outdated_ = true;
    int selected_ = MoveTree::none;
    std::vector<Edit> pendingEdits_; ///< A new job replaces the last, and so must repeat its edits.
    EngineChannel job_;
};

} // namespace ws
