#include "control/analysis/tree_controller.h"

#include "formats/words/rules_text.h"

namespace ws {

TreeController::TreeController(Workspace& workspace) : workspace_(workspace), job_(workspace.solver)
{
    connect(&workspace.game, &GameController::replaced, this, [this] { builtFor_ = History::none; });
    connect(&workspace.game, &GameController::changed, this, [this] {
        if (builtFor_ != workspace_.game.history().current())
            rebuild();
    });
    connect(&workspace.display, &DisplayOptions::answersChanged, this, &TreeController::rebuild);
    connect(&workspace.selection, &Selection::changed, this, &TreeController::followSelection);
    connect(&job_, &JobChannel::refused, &workspace.notices, &Notices::refuse);
    rebuild();
}

void TreeController::rebuild()
{
    constexpr int playedMovesShown = 12;

    const History& history = workspace_.game.history();
    builtFor_ = rootEntry_ = history.current();
    Line played;
    for (; rootEntry_ > 0 && std::ssize(played) < playedMovesShown; rootEntry_ = history[rootEntry_].parent)
        played.insert(played.begin(), history[rootEntry_].move);
    outdated_ = true;
    pendingEdits_.clear();

    job_.ask(
        history.sharedRow(),
        [root = history[rootEntry_].position, played,
         answers = workspace_.display.answers()](Engine& engine, const CancelToken& token) {
            Solver& solver = engine.solver();
            MoveTree tree(solver, root, played);
            token.check();
            if (answers)
                tree.openBestLine(solver, played.empty() ? 4 : 3); // So that the cards fit the dock.
            else
                tree.openEvenly(solver);
            return TreePtr(new TreeSnapshot{std::move(tree)});
        },
        [this](TreePtr snapshot) {
            snapshot_ = std::move(snapshot);
            outdated_ = false;
            selected_ = MoveTree::none;
            emit rebuilt();
        });
}

void TreeController::setOpen(int node, bool open)
{
    edit(node, [node, open](MoveTree& tree, Solver& solver) {
        if (open)
            tree.open(solver, node);
        else
            tree.fold(node);
    });
}

void TreeController::expandAll()
{
    if (outdated_)
        return;
    if (const GameGraph& graph = workspace_.game.row().graph(); !graph.treeFits(workspace_.game.position().state)) {
        workspace_.notices.refuse(Refusal(wholeTreeObstacle(graph.rules)));
        return;
    }
    edit(snapshot_->tree.current(), [](MoveTree& tree, Solver& solver) {
        for (int node = tree.current(); node != MoveTree::none; node = tree[node].parent)
            tree.open(solver, node);
        tree.openAll(solver, tree.current());
    });
}

void TreeController::select(int node)
{
    if (outdated_)
        return;
    const MoveTree& tree = snapshot_->tree;
    selected_ = node;
    workspace_.selection.select({rootEntry_, tree.lineTo(node), tree[node].position, tree[node].value});
}

void TreeController::edit(int node, Edit edit)
{
    if (outdated_)
        return;
    pendingEdits_.push_back(std::move(edit));
    job_.ask(
        workspace_.game.history().sharedRow(),
        [before = snapshot_, edits = pendingEdits_](Engine& engine, const CancelToken&) {
            MoveTree tree = before->tree;
            for (const Edit& apply : edits)
                apply(tree, engine.solver());
            return TreePtr(new TreeSnapshot{std::move(tree)});
        },
        [this, node](TreePtr snapshot) {
            snapshot_ = std::move(snapshot);
            pendingEdits_.clear();
            emit reshaped(node);
        });
}

void TreeController::followSelection()
{
    const std::optional<Preview>& preview = workspace_.selection.preview();
    if (selected_ != MoveTree::none && (!preview || preview->position != snapshot_->tree[selected_].position))
        selected_ = MoveTree::none;
    emit selectedChanged();
}

} // namespace ws
