#include "coins/game/history.h"

#include <utility>

namespace ws {

namespace {

bool stopsAt(const Game& game, int entry)
{
    const Player mover = game.history[entry].position.mover();
    return game.seats[mover].human() || !game.seats[other(mover)].human();
}

} // namespace

History::History(RowPtr row) : row_(std::move(row))
{
    entries_.append({.position = Position::start(*row_)});
    path_.append(0);
}

void History::play(Move move, Seat by)
{
    int next = child(current_, move);
    if (next == none) {
        next = size();
        const int sibling = std::exchange(entries_.edit(current_).firstChild, next);
        variations_ += sibling == none ? 0 : 1;
        entries_.append({.position = position().after(*row_, move),
                         .parent = current_,
                         .move = move,
                         .playedBy = by,
                         .nextSibling = sibling});
    } else {
        entries_.edit(next).playedBy = by;
    }
    goTo(next);
}

void History::goTo(int entry)
{
    current_ = entry;
    if (onPath(entry))
        return;
    int fork = entry;
    for (; !onPath(fork); fork = entries_[fork].parent)
        entries_.edit(entries_[fork].parent).resume = fork;
    path_.truncate(entries_[fork].position.moves + 1);
    for (int next = entries_[fork].resume; next != none; next = entries_[next].resume)
        path_.append(next);
}

bool History::onPath(int entry) const
{
    const int moves = entries_[entry].position.moves;
    return moves < path_.size() && path_[moves] == entry;
}

Line History::lineTo(int entry) const
{
    Line line(entries_[entry].position.moves);
    for (auto move = line.rbegin(); move != line.rend(); ++move, entry = entries_[entry].parent)
        *move = entries_[entry].move;
    return line;
}

std::vector<int> History::changesSince(const History& earlier) const
{
    return entries_.changesSince(earlier.entries_, [](const Entry& entry) { return entry.playedBy; });
}

int History::child(int entry, Move move) const
{
    int found = entries_[entry].firstChild;
    while (found != none && entries_[found].move != move)
        found = entries_[found].nextSibling;
    return found;
}

int History::alternative(int entry) const
{
    if (entry == 0)
        return none;
    const Entry& own = entries_[entry];
    const int next = own.nextSibling == none ? entries_[own.parent].firstChild : own.nextSibling;
    return next == entry ? none : next;
}

std::optional<int> History::lastCoin(Player player, Seat seat) const
{
    const int entry = position().mover() == player ? entries_[current_].parent : current_;
    if (entry <= 0 || entries_[entry].playedBy != seat)
        return std::nullopt;
    return entries_[entries_[entry].parent].position.take(*row_, entries_[entry].move).key();
}

int Game::earlierTurn() const
{
    int entry = history[history.current()].parent;
    while (entry != History::none && !stopsAt(*this, entry))
        entry = history[entry].parent;
    return entry;
}

int Game::laterTurn() const
{
    int entry = history[history.current()].resume;
    while (entry != History::none && entry != history.tip() && !stopsAt(*this, entry))
        entry = history[entry].resume;
    return entry;
}

} // namespace ws
