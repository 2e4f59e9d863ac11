#include "control/analysis/tree_controller.h"

#include "formats/words/rules_text.h"

namespace ws {

namespace {

/// All that decides how a position's tree first opens.
struct Opening {
    int rootEntry = 0;
    Position root;
    Line played;
    bool answers = false;

    Opening(const History& history, bool answersShown) : rootEntry(history.current()), answers(answersShown)
    {
        constexpr int playedMovesShown = 12;
        for (; rootEntry > 0 && std::ssize(played) < playedMovesShown; rootEntry = history[rootEntry].parent)
            played.insert(played.begin(), history[rootEntry].move);
        root = history[rootEntry].position;
    }

    TreePtr grow(Solver& solver, const CancelToken& token) const
    {
        MoveTree tree(solver, root, played);
        token.check();
        if (answers)
            tree.openBestLine(solver, played.empty() ? 4 : 3); // So that the cards fit the dock.
        else
            tree.openEvenly(solver);
        return TreePtr(new TreeSnapshot{std::move(tree)});
    }
};

} // namespace

TreeController::TreeController(Workspace& workspace)
    : workspace_(workspace), builtFor_(workspace.game.history().current()), job_(workspace.solver)
{
    connect(&workspace.game, &GameController::replaced, this, [this] { builtFor_ = History::none; });
    connect(&workspace.game, &GameController::changed, this, [this] {
        if (builtFor_ != workspace_.game.history().current())
            rebuild();
    });
    connect(&workspace.display, &DisplayOptions::answersChanged, this, &TreeController::rebuild);
    connect(&workspace.selection, &Selection::changed, this, &TreeController::followSelection);
    connect(&job_, &JobChannel::refused, &workspace.notices, &Notices::refuse);
}

void TreeController::setActive(bool active)
{
    active_ = active;
    if (active && outdated_ && settled())
        rebuild();
}

Recipe<TreePtr> TreeController::recipe() const
{
    if (!outdated_)
        return [snapshot = snapshot_](const CancelToken&) { return snapshot; };
    const History& history = workspace_.game.history();
    return [row = history.sharedRow(),
            opening = Opening(history, workspace_.display.answers())](const CancelToken& token) {
        Solver solver(row, token);
        return opening.grow(solver, token);
    };
}

void TreeController::rebuild()
{
    const History& history = workspace_.game.history();
    builtFor_ = history.current();
    outdated_ = true;
    pendingEdits_.clear();
    if (!active_) {
        job_.cancel();
        show(nullptr);
        return;
    }

    const Opening opening(history, workspace_.display.answers());
    rootEntry_ = opening.rootEntry;
    job_.ask(
        history.sharedRow(),
        [opening](Engine& engine, const CancelToken& token) { return opening.grow(engine.solver(), token); },
        [this](TreePtr snapshot) { show(std::move(snapshot)); });
}

void TreeController::show(TreePtr snapshot)
{
    snapshot_ = std::move(snapshot);
    outdated_ = snapshot_ == nullptr;
    selected_ = MoveTree::none;
    emit rebuilt();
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
