#pragma once

#include "coins/game/billing.h"
#include "coins/game/seat.h"
#include "core/shared_vector.h"

namespace ws {

/// Every move made on one row, variations included, and the position now shown. It is flat: an entry names its
/// parent, which comes before it. Entry 0 is the opening position. A copy is cheap at any length.
class History {
public:
    static constexpr int none = -1;

    struct Entry {
        Position position;
        int parent = none;
        Move move{};     ///< The move that led here,
        Seat playedBy{}; ///< and who chose it.
        int firstChild = none;
        int nextSibling = none;
        int resume = none; ///< The child last visited, which Redo returns to.
    };

    explicit History(RowPtr row);

    const Row& row() const { return *row_; }
    const RowPtr& sharedRow() const { return row_; }
    int size() const { return entries_.size(); }
    const Entry& operator[](int entry) const { return entries_[entry]; }
    int current() const { return current_; }
    const Position& position() const { return entries_[current_].position; }

    /// Makes a move, or follows it if it was made here before. Requires a coin to take.
    void play(Move move, Seat by);
    /// Goes to any entry, and makes the way there the line that Redo follows.
    void goTo(int entry);

    /// The moves from the opening position to an entry.
    Line lineTo(int entry) const;
    /// The entries that Undo and Redo walk along, by the number of moves made.
    const SharedVector<int>& path() const { return path_; }
    /// How often a second way has been tried from some position.
    int variations() const { return variations_; }
    /// The last entry that Redo can reach.
    int tip() const { return path_.back(); }
    /// The entries that have been added, or played again by another seat, since this was `earlier`.
    std::vector<int> changesSince(const History& earlier) const;
    /// The entry that a move from another leads to, if it has been made; or none.
    int child(int entry, Move move) const;
    /// The entry for the next move that was tried from the same position, round and round; or none.
    int alternative(int entry) const;
    /// The coin that `player` took last, if `seat` chose it. See Turn::lastCoin.
    std::optional<int> lastCoin(Player player, Seat seat) const;

private:
    bool onPath(int entry) const;

    RowPtr row_;
    SharedVector<Entry> entries_;
    SharedVector<int> path_;
    int current_ = 0;
    int variations_ = 0;
};

/// All that a saved game holds.
struct Game {
    static Seats usualSeats() { return {{Seat{}, Seat::of(strategies::perfect)}}; }

    History history;
    Seats seats = usualSeats();
    PlayOptions options{};
    Billing billing{};

    // Where Undo and Redo go, or History::none. They pass over the computer's turns if a human has a seat.
    int earlierTurn() const;
    int laterTurn() const;
};

} // namespace ws
