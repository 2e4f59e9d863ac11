#pragma once

#include "coins/game/row.h"

#include <array>

namespace ws {

enum class Player : std::uint8_t { First, Second };

inline constexpr std::array bothPlayers{Player::First, Player::Second};

constexpr Player other(Player player)
{
    return player == Player::First ? Player::Second : Player::First;
}

/// One value for each player, or for each end.
template <class Key, class Value>
struct Each {
    std::array<Value, 2> values{};

    Value& operator[](Key key) { return values[static_cast<int>(key)]; }
    const Value& operator[](Key key) const { return values[static_cast<int>(key)]; }
    bool operator==(const Each&) const = default;
};

/// A point in a game on some row.
struct Position {
    State state;
    Stretch stretch; ///< The coins still on the table.
    int moves = 0;
    Each<Player, Amount> totals{};
    Each<Player, int> coinCounts{};

    static Position start(const Row& row) { return {.state = row.graph().opening(), .stretch = row.whole()}; }

    bool over() const { return state.coinsLeft == 0; }
    Player mover() const { return moves % 2 == 0 ? Player::First : Player::Second; }

    std::vector<Move> choices(const Row& row) const { return row.graph().moves(state); }
    /// The leftmost or the rightmost choice. Requires one.
    Move moveAt(const Row& row, End end) const { return {end == End::Left ? 0 : row.graph().moveCount(state) - 1}; }

    // These require moves that can be made.
    Take take(const Row& row, Move move) const { return row.graph().take(state, move); }

    Position after(const Row& row, Move move) const
    {
        const Take taken = take(row, move);
        Position next{.state = taken.next,
                      .stretch = row.graph().stretchOf(taken.next),
                      .moves = moves + 1,
                      .totals = totals,
                      .coinCounts = coinCounts};
        next.totals[mover()] += row.sum(taken.coins);
        next.coinCounts[mover()] += taken.coins.size();
        return next;
    }

    Position after(const Row& row, std::span<const Move> line) const
    {
        Position next = *this;
        for (const Move move : line)
            next = next.after(row, move);
        return next;
    }

    /// Player 1's final total, if the mover collects so much of what is left.
    Amount valueGiven(const Row& row, Amount collects) const
    {
        return totals[Player::First] + (mover() == Player::First ? collects : row.sum(stretch) - collects);
    }
    bool operator==(const Position&) const = default;
};

/// The places of the coins that each player takes along a line, in the order taken.
inline Each<Player, std::vector<int>> placesTaken(const Row& row, Position from, std::span<const Move> line)
{
    Each<Player, std::vector<int>> places;
    for (const Move move : line) {
        const Stretch coins = from.take(row, move).coins;
        for (int index = coins.begin; index < coins.end; ++index)
            places[from.mover()].push_back(row.placeOf(index));
        from = from.after(row, move);
    }
    return places;
}

enum class Outcome : std::uint8_t { Loss, Draw, Win };

/// Player 1's lead at the end of a game in which Player 1 collects `value`.
inline Amount marginOf(const Row& row, Amount value)
{
    return value - (row.total() - value);
}

/// Whether a player wants Player 1's total to be large.
inline bool maximises(Rules rules, Player player)
{
    return (player == Player::First) != rules.info().lowerWins;
}

/// How such a game ends for `player`.
inline Outcome outcomeFor(Player player, const Row& row, Amount value)
{
    const Amount margin = marginOf(row, value);
    if (margin == 0)
        return Outcome::Draw;
    return (margin > 0) == maximises(row.rules(), player) ? Outcome::Win : Outcome::Loss;
}

} // namespace ws
