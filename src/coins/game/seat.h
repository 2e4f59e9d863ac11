#pragma once

#include "coins/strategies/strategy.h"

#include <string>

namespace ws {

/// Who plays one side: a strategy, or by default a human.
struct Seat {
    const StrategyKind* kind = nullptr;
    int depth = 0;

    static Seat of(const StrategyKind& kind) { return {&kind, kind.usualDepth}; }
    /// Reads "human", a strategy's name, or "lookahead:N".
    static std::optional<Seat> named(std::string_view name);

    std::string name() const;
    bool human() const { return kind == nullptr; }
    /// Whether this seat can make `player`'s next move after `position`, if there is one.
    bool canPlay(const Row& row, Player player, const Position& position) const;

    bool operator==(const Seat&) const = default;
};

using Seats = Each<Player, Seat>;

/// The human's side, where there is just one.
std::optional<Player> loneHuman(const Seats& seats);

/// The first of the seats that can't play on from a position, if there is one.
std::optional<Seat> blockedSeat(const Row& row, const Seats& seats, const Position& position);

} // namespace ws
