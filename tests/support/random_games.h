#pragma once

#include "coins/game/history.h"
#include "core/random.h"
#include "support/oracles.h"

namespace ws::test {

/// Rows with many ties, or few, and with zero and negative coins.
inline RowPtr randomRow(Random& random, int shortest, int longest, Rules rules = {})
{
    const Amount spread = random.between(0, 1) == 0 ? 3 : 100;
    const Amount lowest = random.between(0, 2) == 0 ? -spread : 0;
    std::vector<Amount> coins(random.between(shortest, longest));
    for (Amount& coin : coins)
        coin = random.between(lowest, spread);
    return makeRow(std::move(coins), {}, rules);
}

inline Rules randomRules(Random& random)
{
    const std::vector<Rules> all = Rules::all();
    return all[random.between(0, std::ssize(all) - 1)];
}

inline End randomEnd(Random& random)
{
    return random.between(0, 1) == 0 ? End::Left : End::Right;
}

/// Requires a coin to take.
inline Move randomMove(Random& random, const Row& row, const Position& position)
{
    return {static_cast<int>(random.between(0, row.graph().moveCount(position.state) - 1))};
}

/// To the end of the game, or for so many moves.
inline Line randomLine(Random& random, const Row& row, int mostMoves = std::numeric_limits<int>::max())
{
    Line line;
    for (Position at = Position::start(row); !at.over() && at.moves < mostMoves; at = at.after(row, line.back()))
        line.push_back(randomMove(random, row, at));
    return line;
}

inline Oracle oracleAfter(const Row& row, const Line& line = {})
{
    Oracle oracle(row.rules().name(), row.coins());
    for (const Move move : line)
        oracle = oracle.after(move.number);
    return oracle;
}

inline Oracle oracleFor(const History& history)
{
    return oracleAfter(history.row(), history.lineTo(history.current()));
}

} // namespace ws::test
