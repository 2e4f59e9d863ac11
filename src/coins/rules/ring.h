#pragma once

#include "coins/rules/ends.h"
#include "coins/solving/fusion.h"

#include <utility>

namespace ws::games {

/// Taking a coin leaves an arc, on which the game is the classic one.
class RingSolver : public EndsSolver {
public:
    RingSolver(const Row& ring, const CancelToken& token) : EndsSolver(ring)
    {
        std::vector<Amount> margins = marginsByFusing(token);
        if (margins.empty()) {
            // Processors compare several doubles at once, and those are exact at this size.
            constexpr Amount mostExact = Amount{1} << 53;
            const bool small = std::ranges::all_of(
                ring.coins(), [&](Amount coin) { return std::abs(coin) < mostExact / ring.size(); });
            margins = small ? marginsByTable<double>(token) : marginsByTable<Amount>(token);
        }
        for (int coin = 0; coin < ring.size(); ++coin)
            openings_.push_back((ring.total() + ring[coin] - margins[coin]) / 2);
    }

    Amount collects(State state) override
    {
        return isWhole(state) ? std::ranges::max(openings_) : EndsSolver::collects(state);
    }
    std::vector<Amount> collectsByMove(State state) override
    {
        return isWhole(state) ? openings_ : EndsSolver::collectsByMove(state);
    }
    Line bestLine(State state) override { return isWhole(state) ? Line() : EndsSolver::bestLine(state); }

private:
    /// The valley of coins that are pushed one by one, and can be taken off again.
    class Stack {
    public:
        explicit Stack(int room) : coins_(room) {}

        std::span<const Amount> valley() const { return std::span(coins_).first(size_); }
        void push(Amount coin)
        {
            const auto top = fuseWithTop(coins_.begin(), coins_.begin() + size_, coin);
            undo_.emplace_back(size_, std::exchange(*top, coin));
            size_ = top - coins_.begin() + 1;
        }
        void pop()
        {
            std::tie(size_, coins_[size_ - 1]) = undo_.back();
            undo_.pop_back();
        }

    private:
        std::vector<Amount> coins_;
        std::ptrdiff_t size_ = 0;
        std::vector<std::pair<std::ptrdiff_t, Amount>> undo_;
    };

    bool isWhole(State state) const { return state.coinsLeft == row().size(); }

    /// The margin on the arc that each coin leaves, from the valleys of the coins after it and before it.
    /// Empty if those are so long that the table is quicker.
    std::vector<Amount> marginsByFusing(const CancelToken& token) const
    {
        constexpr int cellsForOneCoin =
            12; // A cell of the table costs about this much less than a coin of a valley.
        const int count = row().size();
        Stack before(count);
        Stack after(count);
        std::int64_t work = 0;
        for (int coin = 0; coin < count; ++coin) {
            before.push(row()[coin]);
            after.push(row()[count - 1 - coin]);
            work += std::ssize(before.valley()) + std::ssize(after.valley());
        }
        if (work * cellsForOneCoin > std::int64_t{count} * count)
            return {};

        before = Stack(count);
        std::vector<Amount> margins;
        std::vector<Amount> arc(count);
        for (int coin = 0; coin < count; ++coin) {
            token.check();
            after.pop();
            Amount* const seam = std::ranges::reverse_copy(after.valley(), arc.data()).out;
            margins.push_back(marginOfValley(arc.data(), fuseOnto(arc.data(), seam, before.valley())));
            before.push(row()[coin]);
        }
        return margins;
    }

    /// The same from the table of arcs, one length at a time.
    template <class Number>
    std::vector<Amount> marginsByTable(const CancelToken& token) const
    {
        const int count = row().size();
        const auto twice = row().coins({0, 2 * count});
        const std::vector<Number> coins(twice.begin(), twice.end());
        std::vector<Number> margins(count + 1);
        for (int length = 1; length < count; ++length) {
            token.advance(length, count);
            const Number* const last = coins.data() + length - 1;
            for (int first = 0; first < count; ++first)
                margins[first] = std::max(coins[first] - margins[first + 1], last[first] - margins[first]);
            margins[count] = margins[0];
        }
        return {margins.begin() + 1, margins.end()};
    }

    std::vector<Amount> openings_;
};

/// A state's slot is the first coin after the gap.
struct Ring {
    static constexpr RulesInfo info{
        .name = "ring",
        .title = translatable("Rules", "Ring"),
        .rule =
            translatable("Rules", "The coins lie in a ring. Take any one first, and then one from beside the gap."),
        .notation = {.column = "size",
                     .start = "0, n",
                     .coins = "(row + row)[i:i + size]",
                     .moves = "if size == n: @ = [{row[k]; (k + 1) % n, n - 1} for k in range(n)]\n"
                              "else: @ = [{coins[0]; (i + 1) % n, size - 1}, {coins[-1]; i, size - 1}]",
                     .loops = "for size in range(1, n + 1):\n"
                              "    for i in range(n if size < n else 1):",
                     .next = "best((i + 1) mod n, size − 1), best(i, size − 1)",
                     .over = "size = 0",
                     .remark =
                         translatable("Rules", "n coins in all. The whole ring reads every cell of size n − 1.")},
        .columns = RulesInfo::Columns::CoinCount,
        .mostCoins = 50'000,
        .circular = true};
    int coins = 0;
    int parameter = 0;

    int firstCoin(State state) const { return state.slot; }
    int moveCount(State state) const { return state.coinsLeft == coins ? coins : Ends().moveCount(state); }
    int mostTaken() const { return 1; }

    Take take(State state, Move move) const
    {
        Take take = state.coinsLeft == coins
                        ? Take{{move.number, move.number + 1}, Take::Place::Anywhere, {coins - 1, move.number + 1}}
                        : Ends().take(state, move);
        take.next.slot = take.next.slot == coins ? 0 : take.next.slot;
        return take;
    }

    Stretch slotsBelow(State, int coinsLeft) const { return {0, coinsLeft == coins ? 1 : coins}; }
    int columnOf(State state) const { return state.coinsLeft - 1; }
    State stateAt(int first, int column) const { return {column + 1, first}; }

    std::unique_ptr<FastSolver> solver(const Row& row, const CancelToken& token) const
    {
        return std::make_unique<RingSolver>(row, token);
    }
};

} // namespace ws::games
