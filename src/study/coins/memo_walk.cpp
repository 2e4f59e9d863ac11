#include "study/coins/memo_walk.h"

#include "formats/refusal.h"
#include "formats/words/amount_text.h"
#include "formats/words/move_text.h"
#include "formats/words/wording.h"
#include "study/coins/listings.h"
#include "study/coins/recurrence.h"

#include <algorithm>

namespace ws {

MemoWalk::MemoWalk(SearchTrace trace, int prunedCount)
    : Walkthrough(searchListing(trace)), trace_(std::move(trace)), table_(tree().sharedRow(), stateOf(0), {}),
      prunedCount_(prunedCount)
{
    for (int step = firstSearchStep; step < firstSearchStep + std::ssize(trace_.steps()); ++step) {
        if (at(step).kind == Kind::Recall)
            lookups_.push_back(step);
        else if (at(step).value)
            solvedAt_[stateOf(at(step).node)] = step;
    }
}

Narration MemoWalk::narration(int step) const
{
    const QString meaning = tr("best(%1) is what the player to move collects from those coins.")
                                .arg(Recurrence::variables(row().rules()));
    if (step == treeStep) {
        const QString aside = tr("Each card holds the coins that are left.");
        if (!repeated())
            return {tr("No position comes up twice in this tree."), aside};
        return {tr("Different moves can leave the same coins, such as %1. Minimax solves them again every time.")
                    .arg(Wording::coinsInBrief(row(), row().graph().stretchOf(*repeated()), 9)),
                aside};
    }
    if (step == foldStep)
        return {tr("Put equal positions together, and the tree becomes a graph. A node can be reached in several "
                   "ways, so its number now leaves out what was taken before."),
                meaning, listing().lineWith("def best")};

    const SearchStep& own = at(step);
    const State state = stateOf(own.node);
    const QString name = Recurrence::name(row(), state);
    const QString letters = Recurrence::inLetters(row().rules());
    const int lastLine = static_cast<int>(listing().lines.size()) - 1;
    if (own.kind == Kind::Recall)
        return {tr("%1 was solved before, so it is looked up: %2.").arg(name, amountText(*own.value, row().unit())),
                letters, listing().lineWith("@cache")};
    if (own.kind == Kind::Enter && step == firstSearchStep)
        return {tr("Every coin goes to somebody. So the mover gets their sum, less what the opponent collects "
                   "after the best move."),
                letters, listing().lineWith("theirs =")};
    if (own.kind == Kind::Enter)
        return {tr("%1 is not in the table yet. It needs what the opponent collects after each move.").arg(name),
                meaning, listing().lineWith("theirs =")};

    const QString numbers = Recurrence::inNumbers(table_, state);
    if (step + 1 == stepCount())
        return {tr("%1. That took %Ln position(s), against %2 for alpha-beta and %3 for minimax.", nullptr,
                   trace_.searched())
                    .arg(numbers, grouped(prunedCount_), grouped(tree().size())),
                letters, lastLine};
    return {(own.kind == Kind::Score ? tr("%1. One coin leaves the opponent nothing.")
                                     : tr("%1. It goes into the table."))
                .arg(numbers),
            letters, lastLine};
}

Glimpse MemoWalk::glimpse(Moment moment) const
{
    const int node = moment.step < firstSearchStep ? 0 : at(moment.step).node;
    return {.row = tree().sharedRow(), .left = tree()[node].position.stretch, .indexed = true};
}

std::optional<Question> MemoWalk::question(int step) const
{
    if (step < firstSearchStep || at(step).kind != Kind::BackUp)
        return std::nullopt;
    return Recurrence::askValue(table_, stateOf(at(step).node));
}

std::vector<Walkthrough::Stride> MemoWalk::strides(int step) const
{
    const auto lookup = std::ranges::upper_bound(lookups_, step);
    const int branch = firstSearchStep + trace_.endOfBranch(std::max(0, step - firstSearchStep));
    return {{tr("Next Lookup"), lookup == lookups_.end() ? std::nullopt : std::optional(*lookup)},
            {tr("Finish Branch"), branch > step ? std::optional(branch) : std::nullopt}};
}

/// The fold, the first cell, the first two that are worked out or looked up, and each move's result at the root.
bool MemoWalk::isHighlight(int step) const
{
    if (step <= firstSearchStep)
        return true;
    const SearchStep& own = at(step);
    const auto earlier =
        std::ranges::count(std::span(trace_.steps()).first(step - firstSearchStep), own.kind, &SearchStep::kind);
    if (own.kind == Kind::Enter)
        return false;
    return earlier < (own.kind == Kind::Score ? 1 : 2) || tree().depth(own.node) == 1;
}

std::optional<State> MemoWalk::repeated() const
{
    const auto coinsLeft = [this](int step) { return stateOf(at(step).node).coinsLeft; };
    return lookups_.empty() ? std::nullopt
                            : std::optional(stateOf(at(std::ranges::max(lookups_, {}, coinsLeft)).node));
}

} // namespace ws
