#include "coins/analysis/search_trace.h"

#include <algorithm>
#include <map>

namespace ws {
namespace {

using Kind = SearchStep::Kind;
using Limit = std::optional<Amount>;

/// Depth-first minimax, with or without pruning.
struct Search {
    const SearchTree& tree;
    bool prunes;
    std::vector<SearchStep>& steps;

    /// Returns the last step on the node, which holds its value.
    SearchStep visit(int node, Limit alpha, Limit beta)
    {
        if (tree.isLeaf(node))
            return steps.emplace_back(SearchStep{Kind::Score, node, tree.valueOfLeaf(node)});
        steps.push_back({.kind = Kind::Enter, .node = node, .alpha = alpha, .beta = beta});

        const bool isMax = tree.isMax(tree[node].position.mover());
        const auto beats = [isMax](Amount value, Limit other) {
            return !other || (isMax ? value > *other : value < *other);
        };
        const Bound orBetter = isMax ? Bound::AtLeast : Bound::AtMost;
        Limit& own = isMax ? alpha : beta;
        SearchStep best;
        for (int child = tree[node].children.begin;; ++child) {
            const SearchStep returned = visit(child, alpha, beta);
            if (beats(*returned.value, best.value) ||
                (returned.value == best.value && returned.bound == Bound::Exact))
                best = returned;
            if (prunes && beats(*returned.value, own))
                own = returned.value;
            if (child + 1 == tree[node].children.end)
                return steps.emplace_back(
                    SearchStep{Kind::BackUp, node, best.value, best.bound, alpha, beta, child});

            // A value that is only a bound the other way promises this node nothing.
            const bool promised = best.bound == Bound::Exact || best.bound == orBetter;
            steps.push_back({Kind::Note, node, promised ? best.value : std::nullopt, orBetter, alpha, beta, child});
            if (alpha && beta && *alpha >= *beta) {
                steps.push_back({Kind::Cut, node, best.value, orBetter, alpha, beta, child});
                return steps.emplace_back(SearchStep{Kind::BackUp, node, best.value, orBetter, alpha, beta, child});
            }
        }
    }
};

/// What the mover collects doesn't depend on how a state was reached, so each is solved once.
struct MemoisedSearch {
    const SearchTree& tree;
    std::vector<SearchStep>& steps;
    std::map<State, Amount> solved{};

    Amount visit(int node)
    {
        const Position& position = tree[node].position;
        if (position.over())
            return 0;
        if (const auto known = solved.find(position.state); known != solved.end()) {
            steps.push_back({Kind::Recall, node, known->second});
            return known->second;
        }

        Amount collects = tree.row().sum(position.stretch);
        if (!tree.isLeaf(node)) {
            steps.push_back({Kind::Enter, node});
            std::vector<Amount> theirs;
            for (int child = tree[node].children.begin; child < tree[node].children.end; ++child)
                theirs.push_back(visit(child));
            collects -= tree.row().rules().info().lowerWins ? std::ranges::max(theirs) : std::ranges::min(theirs);
        }
        steps.push_back({tree.isLeaf(node) ? Kind::Score : Kind::BackUp, node, collects});
        solved[position.state] = collects;
        return collects;
    }
};

} // namespace

SearchTrace::SearchTrace(std::shared_ptr<const SearchTree> tree, SearchMethod method)
    : tree_(std::move(tree)), method_(method), stepsByNode_(tree_->size())
{
    if (method == SearchMethod::Memoised)
        MemoisedSearch{*tree_, steps_}.visit(0);
    else
        Search{*tree_, method == SearchMethod::AlphaBeta, steps_}.visit(0, std::nullopt, std::nullopt);
    for (int step = 0; step < std::ssize(steps_); ++step)
        stepsByNode_[steps_[step].node].push_back(step);
}

int SearchTrace::count(SearchStep::Kind kind) const
{
    return static_cast<int>(std::ranges::count(steps_, kind, &SearchStep::kind));
}

const SearchStep* SearchTrace::latest(int node, int step) const
{
    const std::vector<int>& own = stepsByNode_[node];
    const auto later = std::ranges::upper_bound(own, step);
    return later == own.begin() ? nullptr : &steps_[later[-1]];
}

int SearchTrace::endOfBranch(int step) const
{
    const int node = steps_[step].node;
    const bool settled = stepsOn(node).back() == step;
    return stepsOn(settled && node > 0 ? tree()[node].parent : node).back();
}

} // namespace ws
