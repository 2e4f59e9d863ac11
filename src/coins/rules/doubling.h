#pragma once

#include "coins/solving/fast_solver.h"
#include "core/translatable.h"

#include <limits>
#include <numeric>
#include <utility>

namespace ws::games {

/// A state's slot is M - 1. An M that reaches past the last coin is the same as the least that does.
struct Doubling {
    static constexpr RulesInfo info{
        .name = "doubling",
        .title = translatable("Rules", "Doubling"),
        .rule =
            translatable("Rules", "Take from the left: at first 1 or 2, then up to twice the biggest take so far."),
        .notation = {.column = "m",
                     .start = "0, 1",
                     .coins = "row[i:]",
                     .moves = "takes = range(1, min(2 * m, len(coins)) + 1)\n"
                              "# An m past half the coins left allows no more moves.\n"
                              "reach = lambda x: min(max(m, x), (len(coins) - x + 1) // 2)\n"
                              "@ = [{sum(coins[:x]); i + x, reach(x)} for x in takes]",
                     .loops = "for i in reversed(range(n)):\n"
                              "    # m is at most what the coins gone allow, and those left can use.\n"
                              "    for m in range(1, min(i // 2 + 1, (n - i + 1) // 2) + 1):",
                     .next = "best(i + x, max(m, x)) for x = 1 … 2m",
                     .over = "i = n",
                     .remark = translatable("Rules", "n coins in all; m is the biggest take so far. x stops at the "
                                                     "last coin, and m at half the coins left, rounded up.")},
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
            larger.restart(2);
            for (int reach = 1; reach <= game.mostReach(left); ++reach) {
                SlidingLeast& same = columns[reach];
                if (same.end() < left - reach)
                    same.restart(left - reach);
                while (same.end() < left)
                    same.push(cell(same.end(), reach));
                Amount leftToOpponent = same.leastFrom(left - reach);

                for (int taken = larger.end(); taken <= std::min(2 * reach, left); ++taken)
                    larger.push(cell(left - taken, taken));
                if (reach < left)
                    leftToOpponent = std::min(leftToOpponent, larger.leastFrom(reach + 1));
                table_[left][reach - 1] = remaining - leftToOpponent;
            }
        }
    }

    Amount collects(State state) override { return table_[state.coinsLeft][state.slot]; }

private:
    /// The least of the values pushed from some key on. Keys are consecutive, and the one asked for only rises.
    /// Older values hold the least from themselves to a pivot, and newer ones are summed up in one.
    class SlidingLeast {
    public:
        int end() const { return firstKey_ + static_cast<int>(values_.size()); }
        void restart(int key)
        {
            values_.clear();
            firstKey_ = key;
            pivot_ = key;
        }
        void push(Amount value)
        {
            values_.push_back(value);
            afterPivot_ = std::min(afterPivot_, value);
        }
        Amount leastFrom(int key)
        {
            if (key >= pivot_) {
                values_.erase(values_.begin(), values_.begin() + (key - std::exchange(firstKey_, key)));
                std::partial_sum(values_.rbegin(), values_.rend(), values_.rbegin(), std::ranges::min);
                pivot_ = end();
                afterPivot_ = std::numeric_limits<Amount>::max();
            }
            return std::min(values_[key - firstKey_], afterPivot_);
        }

    private:
        std::vector<Amount> values_;
        int firstKey_ = 0;
        int pivot_ = 0;
        Amount afterPivot_ = 0;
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
