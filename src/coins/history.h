#pragma once

#include "coins/seat.h"

namespace ws {

/// Every move made on one row, variations included, and the position now shown. It is flat: an entry names its
/// parent, which comes before it. Entry 0 is the opening position.
class History {
public:
    static constexpr int none = -1;

    struct Entry {
        Position position;
        int parent = none;
        End end = End::Left; ///< The move that led here,
        Seat playedBy;       ///< and who chose it.
        Each<End, int> children{{none, none}};
        int resume = none; ///< The child last visited, which Redo returns to.
    };

    explicit History(RowPtr row);

    const Row& row() const { return *row_; }
    const RowPtr& sharedRow() const { return row_; }
    int size() const { return static_cast<int>(entries_.size()); }
    const Entry& operator[](int entry) const { return entries_[entry]; }
    int current() const { return current_; }
    const Position& position() const { return entries_[current_].position; }

    /// Makes a move, or follows it if it was made here before. Requires a coin to take.
    void play(End end, Seat by);
    /// Goes to any entry, and makes the way there the line that Redo follows.
    void goTo(int entry);

    /// The moves from the opening position to an entry.
    Line lineTo(int entry) const;
    /// The last entry that Redo can reach.
    int tip() const;
    /// The entry for the other move from the same position, or none.
    int alternative(int entry) const;
    /// The coin that `player` took last, if `seat` chose it. See Turn::lastCoin.
    std::optional<int> lastCoin(Player player, Seat seat) const;

private:
    RowPtr row_;
    std::vector<Entry> entries_;
    int current_ = 0;
};

/// All that a saved game holds.
struct Game {
    static Seats usualSeats() { return {{Seat{}, Seat::of(strategies::perfect)}}; }

    History history;
    Seats seats = usualSeats();
    PlayOptions options{};
};

} // namespace ws
