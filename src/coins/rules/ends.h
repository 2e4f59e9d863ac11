#pragma once

#include "coins/solving/ends_solver.h"
#include "core/translatable.h"

namespace ws::games {

/// The classic game. A state's slot is its first coin.
struct Ends {
    static constexpr RulesInfo info{.name = "ends",
                                    .title = translatable("Rules", "Classic"),
                                    .rule = translatable("Rules", "Take a coin from either end."),
                                    .notation = {.column = "j",
                                                 .start = "0, n - 1",
                                                 .coins = "row[i:j + 1]",
                                                 .moves = "@ = [{row[i]; i + 1, j}, {row[j]; i, j - 1}]",
                                                 .loops = "for size in range(1, n + 1):\n"
                                                          "    for i in range(n - size + 1):\n"
                                                          "        j = i + size - 1",
                                                 .next = "best(i + 1, j), best(i, j − 1)",
                                                 .over = "i > j"},
                                    .oddEvenWorks = true};
    int coins = 0;
    int parameter = 0;

    int firstCoin(State state) const { return state.slot; }
    int moveCount(State state) const { return std::min(state.coinsLeft, 2); }
    /// In any one move.
    int mostTaken() const { return 1; }

    Take take(State state, Move move) const
    {
        const auto [count, first] = state;
        if (count == 1)
            return {{first, first + 1}, Take::Place::Last, {}};
        // Without a branch on the move, which a processor can't foresee.
        const int taken = first + move.number * (count - 1);
        return {{taken, taken + 1},
                move.number == 0 ? Take::Place::Left : Take::Place::Right,
                {count - 1, first + 1 - move.number}};
    }

    Stretch slotsBelow(State from, int coinsLeft) const
    {
        return {from.slot, from.slot + from.coinsLeft - coinsLeft + 1};
    }

    int columnOf(State state) const { return state.slot + state.coinsLeft - 1; }
    State stateAt(int first, int last) const { return {last - first + 1, first}; }

    std::unique_ptr<FastSolver> solver(const Row& row, const CancelToken&) const
    {
        return std::make_unique<EndsSolver>(row);
    }
    std::unique_ptr<StreamSolver> stream(Rules rules) const { return std::make_unique<EndsStream>(rules.sense()); }
};

} // namespace ws::games
