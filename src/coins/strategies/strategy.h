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
using Strategy = std::function<End(const Turn&, const CancelToken&)>;

struct StrategySetup {
    Solver& solver; ///< Outlives the strategy.
    PlayOptions options;
    int depth;
};

/// One way to play. Each is a file in strategies/ and a line in strategyKinds().
/// The texts for people are translated in the context "Strategy".
struct StrategyKind {
    std::string_view name; ///< As on the command line and in saved games.
    const char* title = nullptr;
    const char* description = nullptr;
    Strategy (*create)(const StrategySetup&) = nullptr;
    int usualDepth = 0; ///< Zero unless the strategy takes a depth.
    /// Whether it can move with this many coins left, and if it can't always, what it needs.
    bool (*canMove)(int coinsLeft) = [](int) { return true; };
    const char* requirement = nullptr;
};

namespace strategies {
extern const StrategyKind perfect, greedy, parity, lookahead, exploit, random;
}

std::span<const StrategyKind* const> strategyKinds();

/// The end with the larger gain, or `tie`.
constexpr End largerEnd(Amount left, Amount right, End tie)
{
    if (left == right)
        return tie;
    return left > right ? End::Left : End::Right;
}

} // namespace ws
