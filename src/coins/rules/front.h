#pragma once

#include "coins/solving/stream_solver.h"
#include "core/translatable.h"

#include <algorithm>
#include <array>
#include <deque>

namespace ws::games {

/// The game is solved from its last coin back, so a stream must keep the row. It keeps nothing else.
class FrontStream : public StreamSolver {
public:
    explicit FrontStream(int mostTaken) : mostTaken_(mostTaken) {}

    void append(std::span<const Amount> coins) override { coins_.insert(coins_.end(), coins.begin(), coins.end()); }
    void scale(Amount factor) override
    {
        for (Amount& coin : coins_)
            coin *= factor;
    }

    std::vector<Amount> collectsByMove(int count, Amount total) const override
    {
        // What the mover collects, starting from each of the next few coins.
        constexpr unsigned window = 16;
        std::array<Amount, window> collects{};
        Amount remaining = 0;
        unsigned first = count;
        for (auto coin = coins_.rbegin(); --first > 0; ++coin) {
            remaining += *coin;
            Amount leftToOpponent = collects[(first + 1) % window];
            for (int taken = 2; taken <= mostTaken_; ++taken)
                leftToOpponent = std::min(leftToOpponent, collects[(first + taken) % window]);
            collects[first % window] = remaining - leftToOpponent;
        }
        std::vector<Amount> byMove;
        for (int taken = 1; taken <= std::min(mostTaken_, count); ++taken)
            byMove.push_back(total - collects[taken]);
        return byMove;
    }

private:
    int mostTaken_;
    std::deque<Amount> coins_;
};

/// The count of coins left is the whole state, so the table is one pass and no faster solver is needed.
struct Front {
    static constexpr RulesInfo info{
        .name = "front",
        .title = translatable("Rules", "Front"),
        .rule = translatable("Rules", "Take up to %1 from the left."),
        .notation = {.column = "",
                     .start = "0",
                     .coins = "row[i:]",
                     .moves = "takes = range(1, min(K, len(coins)) + 1)\n"
                              "@ = [{sum(coins[:x]); i + x} for x in takes]",
                     .loops = "for i in reversed(range(n)):",
                     .next = "best(i + x) for x = 1 … K",
                     .over = "i = n",
                     .remark = translatable("Rules", "n coins in all. x stops at the last coin.")},
        .columns = RulesInfo::Columns::None,
        .mostParameter = 9,
        .usualParameter = 3};
    int coins = 0;
    int parameter = 0;

    int firstCoin(State state) const { return coins - state.coinsLeft; }
    int moveCount(State state) const { return std::min(state.coinsLeft, parameter); }
    int mostTaken() const { return parameter; }

    Take take(State state, Move move) const
    {
        const int first = firstCoin(state);
        const int taken = move.number + 1;
        return {{first, first + taken}, Take::Place::Front, {.coinsLeft = state.coinsLeft - taken}};
    }

    Stretch slotsBelow(State, int) const { return {0, 1}; }
    int columnOf(State) const { return 0; }
    State stateAt(int first, int) const { return {.coinsLeft = coins - first}; }

    std::unique_ptr<StreamSolver> stream(Rules) const { return std::make_unique<FrontStream>(parameter); }
};

} // namespace ws::games
