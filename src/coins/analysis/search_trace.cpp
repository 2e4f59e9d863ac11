#include "coins/analysis/search_trace.h"

#include <map>

namespace ws {
namespace {

/// Depth-first minimax, which prunes or remembers as its method says, and writes down each step.
class Search {
public:
    using Kind = SearchStep::Kind;
    using Limit = std::optional<Amount>;

    Search(Solver& solver, MoveTree& tree, SearchMethod method, std::vector<SearchStep>& steps)
        : solver_(solver), tree_(tree), method_(method), steps_(steps)
    {
    }

    /// Returns the last step on the node, which holds its value.
    SearchStep visit(int node, Limit alpha, Limit beta)
    {
        const Position position = tree_[node].position;
        const Amount collected = position.totals[Player::First];
        if (position.over())
            return record({Kind::Score, node, collected});
        const std::pair coins{position.stretch.begin, position.stretch.end};
        if (const auto known = stillToCollect_.find(coins); known != stillToCollect_.end())
            return record({Kind::Recall, node, collected + known->second});

        ++visited_;
        record({Kind::Enter, node, std::nullopt, Bound::Exact, alpha, beta});
        tree_.open(solver_, node);
        const SearchStep result = tryMoves(node, alpha, beta);
        if (method_ == SearchMethod::Memoised)
            stillToCollect_[coins] = *result.value - collected;
        return record(result);
    }

private:
    SearchStep tryMoves(int node, Limit alpha, Limit beta)
    {
        const auto [leftChild, rightChild] = tree_[node].children.values;
        if (leftChild == MoveTree::none)
            return {Kind::BackUp, node, visit(rightChild, alpha, beta).value, Bound::Exact, alpha, beta};

        const bool maximises = tree_[node].position.mover() == Player::First;
        const auto better = [maximises](Amount a, Amount b) { return maximises ? std::max(a, b) : std::min(a, b); };
        const Bound orBetter = maximises ? Bound::AtLeast : Bound::AtMost;

        const SearchStep left = visit(leftChild, alpha, beta);
        if (method_ == SearchMethod::AlphaBeta) {
            Limit& own = maximises ? alpha : beta;
            own = better(own.value_or(*left.value), *left.value);
        }
        // A left value that is only a bound the other way promises this node nothing.
        const bool promised = left.bound == Bound::Exact || left.bound == orBetter;
        record({Kind::Note, node, promised ? left.value : std::nullopt, orBetter, alpha, beta});
        if (alpha && beta && *alpha >= *beta) {
            record({Kind::Cut, rightChild, std::nullopt, Bound::Exact, alpha, beta});
            return {Kind::BackUp, node, left.value, orBetter, alpha, beta};
        }

        const SearchStep right = visit(rightChild, alpha, beta);
        const SearchStep& chosen = better(*left.value, *right.value) == *left.value ? left : right;
        return {Kind::BackUp, node, chosen.value, chosen.bound, alpha, beta};
    }

    SearchStep record(SearchStep step)
    {
        step.visited = visited_;
        return steps_.emplace_back(step);
    }

    Solver& solver_;
    MoveTree& tree_;
    SearchMethod method_;
    std::vector<SearchStep>& steps_;
    /// What Player 1 gets from a stretch. It doesn't depend on how the stretch was reached, as the final total
    /// does.
    std::map<std::pair<int, int>, Amount> stillToCollect_;
    int visited_ = 0;
};

} // namespace

SearchTrace::SearchTrace(Solver& solver, const Position& root, SearchMethod method) : tree_(solver, root)
{
    Search(solver, tree_, method, steps_).visit(0, std::nullopt, std::nullopt);
    stepsByNode_.resize(tree_.size());
    for (int step = 0; step < std::ssize(steps_); ++step)
        stepsByNode_[steps_[step].node].push_back(step);
}

const SearchStep* SearchTrace::latest(int node, int step) const
{
    const std::vector<int>& own = stepsByNode_[node];
    const auto later = std::ranges::upper_bound(own, step);
    return later == own.begin() ? nullptr : &steps_[later[-1]];
}

} // namespace ws
