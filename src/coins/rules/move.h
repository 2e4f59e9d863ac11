#pragma once

// The terms in which every game is told.

#include <cstdint>
#include <vector>

namespace ws {

/// The left end is the row's head, the right its tail.
enum class End : std::uint8_t { Left, Right };

/// The places from `begin` up to, but not including, `end`. On a ring they count on past the last coin.
struct Stretch {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool contains(int index) const { return begin <= index && index < end; }

    bool operator==(const Stretch&) const = default;
};

/// All that the rest of a game depends on. What the slot means is up to the rules. Every game ends in State{}.
struct State {
    int coinsLeft = 0;
    int slot = 0;

    auto operator<=>(const State&) const = default;
};

/// One of a state's moves, which are numbered from left to right. Only the rules know what it does.
struct Move {
    int number = 0;

    auto operator<=>(const Move&) const = default;
};

/// Moves in the order played.
using Line = std::vector<Move>;

/// What a move does.
struct Take {
    enum class Place : std::uint8_t {
        Left,
        Right,
        Last,     ///< The one coin left, which is at both ends.
        Anywhere, ///< A coin chosen freely.
        Front,    ///< Some coins from the left.
    };

    Stretch coins;
    Place place = Place::Left;
    State next;

    /// The coin that stands for this move: no other move of its state ends with it.
    int key() const { return coins.end - 1; }
};

} // namespace ws
