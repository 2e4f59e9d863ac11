#pragma once

#include "coins/solving/fast_solver.h"
#include "core/translatable.h"

namespace ws::games {

/// A state's slot is M - 1. An M that reaches past the last coin is the same as the least that does.
struct Doubling {
    static constexpr RulesInfo info{
        .name = "doubling",
        .title = translatable("Rules", "Doubling"),
        .rule = translatable("Rules", "Take from the left: up to two, or twice the most that any move has taken."),
        .columns = RulesInfo::Columns::Reach,
        .mostCoins = 2'000};
    int coins = 0;
    int parameter = 0;

    static State stateOf(int coinsLeft, int reach)
    {
        return {coinsLeft, std::max(0, std::min(reach, (coinsLeft + 1) / 2) - 1)};
    }
    /// The largest M there can be. Reaching it takes moves of M, M / 2, M / 4 … coins.
    int mostReach(int coinsLeft) const { return std::min((coins - coinsLeft) / 2 + 1, (coinsLeft + 1) / 2); }

    int firstCoin(State state) const { return coins - state.coinsLeft; }
    int moveCount(State state) const { return std::min(state.coinsLeft, 2 * (state.slot + 1)); }
    int mostTaken() const { return coins; }

    Take take(State state, Move move) const
    {
        const int first = firstCoin(state);
        const int taken = move.number + 1;
        return {{first, first + taken},
                Take::Place::Front,
                stateOf(state.coinsLeft - taken, std::max(state.slot + 1, taken))};
    }

    Stretch slotsBelow(State, int coinsLeft) const { return {0, mostReach(coinsLeft)}; }
    int columnOf(State state) const { return state.slot; }
    State stateAt(int first, int column) const { return {coins - first, column}; }

    std::unique_ptr<FastSolver> solver(const Row& row, const CancelToken& token) const;
};

/// The table in quadratic time. Taking up to M coins stays in column M, and taking x > M lands in column x. The
/// opponent's share after either kind of move is the least of a window that slides as the table is filled.
class DoublingSolver : public FastSolver {
public:
    DoublingSolver(const Doubling& game, const Row& row, const CancelToken& token)
        : FastSolver(row), table_(game.coins + 1)
    {
        table_[0] = {0};
        std::vector<SlidingLeast> columns(game.coins / 4 + 3);
        SlidingLeast larger;
        for (int left = 1; left <= game.coins; ++left) {
            token.advance(left, game.coins);
            const Amount remaining = row.sum({game.coins - left, game.coins});
            table_[left].resize(game.mostReach(left));
            larger.clear();
            for (int reach = 1; reach <= game.mostReach(left); ++reach) {
                SlidingLeast& same = columns[reach];
                for (int next = std::max(same.end(), left - reach); next < left; ++next)
                    same.push(cell(next, reach), next);
                Amount leftToOpponent = same.leastFrom(left - reach);

                for (int taken = std::max(larger.end(), reach + 1); taken <= std::min(2 * reach, left); ++taken)
                    larger.push(cell(left - taken, taken), taken);
                if (reach < left)
                    leftToOpponent = std::min(leftToOpponent, larger.leastFrom(reach + 1));
                table_[left][reach - 1] = remaining - leftToOpponent;
            }
        }
    }

    Amount collects(State state) override { return table_[state.coinsLeft][state.slot]; }

private:
    /// The least of values that are pushed with rising keys, from a key on that also only rises.
    class SlidingLeast {
    public:
        /// The key after the last that was pushed.
        int end() const { return queue_.empty() ? 0 : queue_.back().second + 1; }
        void clear()
        {
            queue_.clear();
            front_ = 0;
        }
        void push(Amount value, int key)
        {
            while (queue_.size() > front_ && queue_.back().first >= value)
                queue_.pop_back();
            queue_.emplace_back(value, key);
        }
        Amount leastFrom(int key)
        {
            while (queue_[front_].second < key)
                ++front_;
            return queue_[front_].first;
        }

    private:
        std::vector<std::pair<Amount, int>> queue_;
        std::size_t front_ = 0;
    };

    Amount cell(int coinsLeft, int reach) const
    {
        return table_[coinsLeft][Doubling::stateOf(coinsLeft, reach).slot];
    }

    std::vector<std::vector<Amount>> table_; ///< By coins left, and then by slot.
};

inline std::unique_ptr<FastSolver> Doubling::solver(const Row& row, const CancelToken& token) const
{
    return std::make_unique<DoublingSolver>(*this, row, token);
}

} // namespace ws::games
