#pragma once

#include "coins/game/row.h"

#include <array>

namespace ws {

enum class Player : std::uint8_t { First, Second };

inline constexpr std::array bothEnds{End::Left, End::Right};
inline constexpr std::array bothPlayers{Player::First, Player::Second};

constexpr Player other(Player player)
{
    return player == Player::First ? Player::Second : Player::First;
}

/// One value for each end, or for each player.
template <class Key, class Value>
struct Each {
    std::array<Value, 2> values{};

    Value& operator[](Key key) { return values[static_cast<int>(key)]; }
    const Value& operator[](Key key) const { return values[static_cast<int>(key)]; }
    bool operator==(const Each&) const = default;
};

/// Moves in the order played.
using Line = std::vector<End>;

/// The state of a game on some row.
struct Position {
    Stretch stretch; ///< The coins still on the table.
    int moves = 0;
    Each<Player, Amount> totals;
    Amount remaining = 0; ///< The sum of the stretch.

    static Position start(const Row& row) { return {row.whole(), 0, {}, row.total()}; }

    bool over() const { return stretch.size() == 0; }
    Player mover() const { return moves % 2 == 0 ? Player::First : Player::Second; }

    /// The last coin is at both ends, and always counts as the right one.
    End canonical(End end) const { return stretch.size() == 1 ? End::Right : end; }
    /// The moves that differ: two, one for the last coin, none at the end.
    std::span<const End> choices() const
    {
        return std::span(bothEnds).last(stretch.size() < 2 ? stretch.size() : 2);
    }

    /// Requires a coin to take.
    Position after(const Row& row, End end) const
    {
        const Amount coin = row[stretch.index(end)];
        Position next{stretch.without(end), moves + 1, totals, remaining - coin};
        next.totals[mover()] += coin;
        return next;
    }

    Position after(const Row& row, std::span<const End> line) const
    {
        Position next = *this;
        for (const End end : line)
            next = next.after(row, end);
        return next;
    }

    /// Player 1's final total, if the mover gains `margin` on the opponent over the remaining coins.
    Amount valueGiven(Amount margin) const
    {
        return totals[Player::First] + (remaining + (mover() == Player::First ? margin : -margin)) / 2;
    }

    bool operator==(const Position&) const = default;
};

enum class Outcome : std::uint8_t { Loss, Draw, Win };

/// Player 1's lead at the end of a game in which Player 1 collects `value`.
inline Amount marginOf(const Row& row, Amount value)
{
    return value - (row.total() - value);
}

/// How such a game ends for `player`.
inline Outcome outcomeFor(Player player, const Row& row, Amount value)
{
    const Amount margin = marginOf(row, value);
    if (margin == 0)
        return Outcome::Draw;
    return (margin > 0) == (player == Player::First) ? Outcome::Win : Outcome::Loss;
}

} // namespace ws
