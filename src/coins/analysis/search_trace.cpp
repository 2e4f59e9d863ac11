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
        if (position.over())
            return record({Kind::Score, node, position.totals[Player::First]});
        if (const auto known = collects_.find(position.state); known != collects_.end())
            return record({Kind::Recall, node, position.valueGiven(tree_.row(), known->second)});

        ++visited_;
        record({Kind::Enter, node, std::nullopt, Bound::Exact, alpha, beta});
        tree_.open(solver_, node);
        const SearchStep result = tryMoves(node, alpha, beta);
        if (method_ == SearchMethod::Memoised)
            collects_[position.state] = position.collectsGiven(tree_.row(), *result.value);
        return record(result);
    }

private:
    SearchStep tryMoves(int node, Limit alpha, Limit beta)
    {
        const bool isMax = maximises(tree_.row().rules(), tree_[node].position.mover());
        const auto beats = [isMax](Amount one, Amount other) { return isMax ? one > other : one < other; };
        const Bound orBetter = isMax ? Bound::AtLeast : Bound::AtMost;
        const Stretch children = tree_[node].children;

        SearchStep best = visit(children.begin, alpha, beta);
        for (int child = children.begin + 1; child < children.end; ++child) {
            Limit& own = isMax ? alpha : beta;
            if (method_ == SearchMethod::AlphaBeta && (!own || beats(*best.value, *own)))
                own = best.value;
            // A value that is only a bound the other way promises this node nothing.
            const bool promised = best.bound == Bound::Exact || best.bound == orBetter;
            record({Kind::Note, node, promised ? best.value : std::nullopt, orBetter, alpha, beta});
            if (alpha && beta && *alpha >= *beta) {
                for (int skipped = child; skipped < children.end; ++skipped)
                    record({Kind::Cut, skipped, std::nullopt, Bound::Exact, alpha, beta});
                return {Kind::BackUp, node, best.value, orBetter, alpha, beta};
            }
            if (const SearchStep next = visit(child, alpha, beta); beats(*next.value, *best.value))
                best = next;
        }
        return {Kind::BackUp, node, best.value, best.bound, alpha, beta};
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
    /// What the mover gets from a state. Unlike the final total, it doesn't depend on how the state was reached,
    /// nor on whose turn that made it.
    std::map<State, Amount> collects_;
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
