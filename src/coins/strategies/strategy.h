#pragma once

#include "coins/solving/solver.h"
#include "core/cancel_token.h"
#include "core/random.h"

#include <functional>
#include <optional>
#include <string_view>

namespace ws {

/// The settings that strategies play by.
struct PlayOptions {
    End greedyTie = End::Right;
    Seed seed = 0;

    bool operator==(const PlayOptions&) const = default;
};

/// All that a strategy is told when it must move.
struct Turn {
    Position position;
    /// The index of the coin that the mover took last, if this same strategy chose it. A strategy that follows a
    /// plan recovers it from this, so the plan survives undo and reloading.
    std::optional<int> lastCoin;
};

/// Chooses moves on one row. It may keep tables between calls, but its choice depends on the turn alone.
using Strategy = std::function<Move(const Turn&, const CancelToken&)>;

struct StrategySetup {
    Solver& solver; ///< Outlives the strategy.
    PlayOptions options;
    int depth;
};

/// One way to play. Each is a file in this folder and a line in strategyKinds().
/// The texts for people are translated in the context "Strategy".
struct StrategyKind {
    std::string_view name; ///< As on the command line and in saved games.
    const char* title = nullptr;
    const char* description = nullptr;
    Strategy (*create)(const StrategySetup&) = nullptr;
    int strength = 0;   ///< Its rank among the others.
    int usualDepth = 0; ///< Zero unless the strategy takes a depth.
    /// Whether it can move in this state, and if it can't always, what it needs.
    bool (*canMove)(const GameGraph&, State) = [](const GameGraph&, State) { return true; };
    const char* requirement = nullptr;
};

namespace strategies {
extern const StrategyKind perfect, greedy, parity, lookahead, exploit, random;
}

std::span<const StrategyKind* const> strategyKinds();
/// The same, weakest first.
std::span<const StrategyKind* const> strategiesByStrength();

struct Choice {
    Move move;
    Amount gain = 0;
};

/// Of `count` moves, the one with the largest `gain(move)`; on a tie, the one nearest that end.
template <class Gain>
Choice mostGainful(int count, End tie, Gain gain)
{
    Choice best{{}, gain(Move{})};
    for (int number = 1; number < count; ++number) {
        const Amount own = gain(Move{number});
        const bool better = own + (tie == End::Right ? 1 : 0) > best.gain;
        best.move.number = std::max(best.move.number, number * static_cast<int>(better)); // Spares a branch.
        best.gain = std::max(best.gain, own);
    }
    return best;
}

/// The move with the best immediate gain. `game` is a GameGraph, or a game's own type.
template <class Game>
Move greedyMove(const Game& game, const Row& row, int sense, State state, End tie)
{
    return mostGainful(game.moveCount(state), tie,
                       [&](Move move) { return sense * row.sum(game.take(state, move).coins); })
        .move;
}

} // namespace ws
