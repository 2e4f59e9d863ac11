#include "control/analysis/search_controller.h"

#include "formats/words/rules_text.h"
#include "formats/words/wording.h"

namespace ws {

SearchController::SearchController(Workspace& workspace) : Analysis(workspace)
{
    connect(&stepper_, &Stepper::stepped, this, [this, &workspace] {
        const MoveTree& tree = run(method_)->tree();
        const int node = step().node;
        workspace.selection.select(
            {workspace.game.history().current(), tree.lineTo(node), tree[node].position, {}});
    });
}

void SearchController::setMethod(SearchMethod method)
{
    method_ = method;
    rewind();
    workspace().selection.clear();
    emit changed();
}

TreePtr SearchController::view() const
{
    constexpr int mostCoinsShownWhole = 4;
    constexpr int coinsShownAtTheFoot = 3;
    MoveTree tree = run(method_)->tree();
    if (tree[0].position.stretch.size() > mostCoinsShownWhole) {
        for (int node = step().node; node != MoveTree::none; node = tree[node].parent) {
            if (!tree[node].open || tree[node].position.stretch.size() <= coinsShownAtTheFoot)
                continue;
            for (const int child : tree.shownChildren(node)) {
                if (!tree.leadsTo(child, step().node))
                    tree.fold(child);
            }
        }
    }
    return TreePtr(new TreeSnapshot{std::move(tree)});
}

QString SearchController::narration() const
{
    const MoveTree& tree = run(method_)->tree();
    const Row& row = tree.row();
    const ValueStyle style = workspace().display.style();
    const MoveTree::Node& node = tree[step().node];
    const bool isMax = style.isMax(row.rules(), node.position.mover());
    const QString mover = style.name(node.position.mover());
    const QString value = step().value ? boundedText(row, step(), style) : QString();
    const QString arrival = step().node == 0
                                ? tr("Start here")
                                : tr("Try the %1").arg(Wording::move(row, tree[node.parent].position, node.move));

    switch (step().kind) {
    case SearchStep::Kind::Enter:
        return (isMax ? tr("%1. %2 (MAX) to move: the largest value is wanted.")
                      : tr("%1. %2 (MIN) to move: the smallest value is wanted."))
            .arg(arrival, mover);
    case SearchStep::Kind::Score: return tr("%1: the game is over, and is worth %2.").arg(arrival, value);
    case SearchStep::Kind::Recall:
        return tr("%1: these coins were solved before, so the table gives %2 with no search.").arg(arrival, value);
    case SearchStep::Kind::Note:
        if (!step().value)
            return tr("No move so far beats what is already sure, so the next is tried.");
        return tr("From the moves so far, this position is known to be worth %1.").arg(value);
    case SearchStep::Kind::Cut:
        return tr("Cut: α ≥ β. MAX can get %1 (α), but MIN can hold the value to %2 (β), so this move can't change "
                  "the answer.")
            .arg(style.text(row, *shownLimits(step(), style).first),
                 style.text(row, *shownLimits(step(), style).second));
    case SearchStep::Kind::BackUp: break;
    }
    if (step().node == 0)
        return tr("The search is done: with best play this position is worth %1.").arg(value);
    if (node.children.size() == 1)
        return tr("There was only one move, so %1 goes back up.").arg(value);
    if (step().bound != Bound::Exact)
        return tr("This position is worth %1, which is all that the search needs to know.").arg(value);
    return (isMax ? tr("MAX picks the largest value, so %1 goes back up.")
                  : tr("MIN picks the smallest value, so %1 goes back up."))
        .arg(value);
}

QString SearchController::findObstacle() const
{
    const Position& position = workspace().game.position();
    if (position.over())
        return tr("The game is over. Go back a move or more to have something to search.");
    const GameGraph& graph = workspace().game.row().graph();
    return graph.treeFits(position.state) ? QString() : wholeTreeObstacle(graph.rules);
}

void SearchController::compute()
{
    const Position position = workspace().game.position();
    if (run(method_) && run(method_)->tree()[0].position == position)
        return;
    discard();
    job().ask(
        workspace().game.history().sharedRow(),
        [position](Engine& engine, const CancelToken& token) {
            Runs runs;
            for (const SearchMethod method : searchMethods) {
                token.check();
                runs[static_cast<int>(method)] =
                    std::make_shared<const SearchTrace>(engine.solver(), position, method);
            }
            return runs;
        },
        [this](Runs runs) {
            runs_ = std::move(runs);
            rewind();
            emit changed();
        });
}

void SearchController::discard()
{
    runs_ = {};
    rewind();
}

void SearchController::rewind()
{
    stepper_.reset(run(method_) ? static_cast<int>(run(method_)->steps().size()) : 0, 0);
}

std::pair<std::optional<Amount>, std::optional<Amount>> shownLimits(const SearchStep& step, ValueStyle style)
{
    return style.viewer() == Player::First ? std::pair(step.alpha, step.beta) : std::pair(step.beta, step.alpha);
}

QString boundedText(const Row& row, const SearchStep& step, ValueStyle style)
{
    std::array<QString, 3> signs{"", "≥ ", "≤ "};
    if (style.viewer() == Player::Second)
        std::swap(signs[1], signs[2]);
    return signs[static_cast<int>(step.bound)] + style.text(row, *step.value);
}

} // namespace ws
