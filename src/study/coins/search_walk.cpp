#include "study/coins/search_walk.h"

#include "study/coins/listings.h"
#include "study/coins/roles.h"

#include <algorithm>

namespace ws {

SearchWalk::SearchWalk(SearchTrace trace) : Walkthrough(searchListing(trace)), trace_(std::move(trace))
{
    for (int step = 0; step < std::ssize(trace_.steps()); ++step) {
        if (at(step).kind == Kind::Cut)
            cuts_.push_back(step);
    }
    for (int node = 0; node < tree().size(); ++node) {
        if (tree().isLeaf(node))
            longestValue_ = std::max(longestValue_, text(tree().valueOfLeaf(node)).size());
    }
    if (prunes())
        highlightAlphaBeta();
    else
        highlightMinimax();
}

Glimpse SearchWalk::glimpse(Moment moment) const
{
    const int subject = subjectOf(moment);
    const Position& position = tree()[subject].position;
    const auto taken = placesTaken(tree().row(), tree()[0].position, tree().lineTo(subject));
    Glimpse glimpse{.row = tree().sharedRow(), .left = position.stretch};
    for (const Player player : bothPlayers) {
        const Player side = sideOf(tree(), player);
        glimpse.taken[side] = taken[player];
        glimpse.tallies[side] = tr("%1 has %2").arg(roleOf(tree(), player), text(position.totals[player]));
    }
    return glimpse;
}

std::optional<Diagram> SearchWalk::diagram(Moment moment, const Room& room) const
{
    const std::vector<int> path = tree().pathTo(subjectOf(moment));
    return searchTreeDiagram(tree(), path.back(), {.longestLeaf = longestValue_, .longestValue = longestValue_ + 1},
                             room, [&](int node) { return describe(node, moment, path, room.values); });
}

std::vector<Walkthrough::Stride> SearchWalk::strides(int step) const
{
    std::vector<Stride> strides;
    if (const auto next = std::ranges::upper_bound(cuts_, step); prunes())
        strides.push_back({tr("Next Cut"), next == cuts_.end() ? std::nullopt : std::optional(*next)});
    strides.push_back(
        {tr("Finish Branch"), step + 1 == stepCount() ? std::nullopt : std::optional(trace_.endOfBranch(step))});
    return strides;
}

/// Up the first path, where each node's children are all in view.
void SearchWalk::highlightMinimax()
{
    for (int node = 0; !tree().isLeaf(node); node = tree()[node].children.begin) {
        for (int child = tree()[node].children.begin; child < tree()[node].children.end; ++child)
            highlights_.insert(trace_.stepsOn(child).back());
    }
}

/// The first of each kind of event, each player's first cut with the steps that set its bounds, and each result at
/// the root.
void SearchWalk::highlightAlphaBeta()
{
    const auto first = [this](const std::function<bool(int)>& wanted, int following = 0) {
        int step = 1;
        while (step < stepCount() && !wanted(step))
            ++step;
        highlights_.insert({step, step + following});
    };
    const auto isNote = [this](int step) { return at(step).kind == Kind::Note; };
    first([&](int step) { return at(step).kind == Kind::Score; });
    first([&](int step) { return isNote(step) && tightens(step) && isMax(at(step).node); });
    first([&](int step) { return isNote(step) && tightens(step) && !isMax(at(step).node); });
    first([&](int step) { return at(step).kind == Kind::Enter && (at(step).alpha || at(step).beta); });
    first([&](int step) { return isNote(step) && askCut(step + 1) && at(step + 1).kind != Kind::Cut; }, 1);

    std::set<bool> rolesCut;
    for (const int cut : cuts_) {
        if (!rolesCut.insert(isMax(at(cut).node)).second)
            continue;
        highlights_.insert(cut);
        for (const int node : tree().pathTo(at(cut).node)) {
            const auto setsBound = [&](int step) { return step < cut && isNote(step) && tightens(step); };
            std::ranges::copy_if(trace_.stepsOn(node), std::inserter(highlights_, highlights_.end()), setsBound);
        }
    }
    std::ranges::copy_if(trace_.stepsOn(0), std::inserter(highlights_, highlights_.end()), isNote);
}

bool SearchWalk::tightens(int step) const
{
    const SearchStep& now = at(step);
    const SearchStep* before = trace_.latest(now.node, step - 1);
    return before != nullptr && (before->alpha != now.alpha || before->beta != now.beta);
}

int SearchWalk::subjectOf(Moment moment) const
{
    return at(moment.asking && askCut(moment.step) ? moment.step - 1 : moment.step).node;
}

bool SearchWalk::isCut(int node, int step) const
{
    const SearchStep* parent = node == 0 ? nullptr : trace_.latest(tree()[node].parent, step);
    return parent != nullptr && (parent->kind == Kind::Cut || parent->kind == Kind::BackUp) && node > parent->child;
}

TreePlan::Node SearchWalk::describe(int node, Moment moment, const std::vector<int>& path,
                                    Room::Values values) const
{
    const int done = moment.stepsDone();
    const int depth = tree().depth(node);
    TreePlan::Node shown{.card = {.ink = inkAt(depth)}};
    if (node > 0)
        shown.move = text(tree().row().sum(tree().takenFor(node).coins));
    if (values == Room::Values::ToFillIn) {
        shown.card.value = tree().isLeaf(node) ? text(tree().valueOfLeaf(node)) : QString();
        return shown;
    }

    const SearchStep* known = trace_.latest(node, done);
    const bool finished = done + 1 == stepCount();
    const bool onPath = depth < std::ssize(path) && path[depth] == node;
    if (!trace_.stepsOn(node).empty())
        shown.card.step = trace_.stepsOn(node).back();
    if (known == nullptr && !onPath) {
        shown.card.ink = Diagram::Ink::Ghost;
        shown.card.dashed = std::ranges::any_of(tree().pathTo(node), [&](int above) { return isCut(above, done); });
        shown.stroke = isCut(node, done) ? Diagram::Stroke::Cut : Diagram::Stroke::Ghost;
        return shown;
    }

    if (onPath) {
        shown.card.fill = Diagram::Fill::Solid;
        shown.card.ringed = node == path.back() && !finished;
        shown.stroke = Diagram::Stroke::Strong;
    }
    if (values == Room::Values::Hidden)
        return shown;
    const bool asked = known == nullptr || (moment.asking && node == path.back() && !askCut(moment.step));
    shown.card.value = asked ? QStringLiteral("?") : valueText(*known);
    constexpr int mostLeavesWithAllBounds = 16;
    const bool allBounds = values == Room::Values::Key && tree()[0].leaves <= mostLeavesWithAllBounds;
    if ((onPath || allBounds) && prunes() && !tree().isLeaf(node))
        shown.tag = QStringLiteral("α=%1 β=%2").arg(alphaText(*known), betaText(*known));
    return shown;
}

} // namespace ws
