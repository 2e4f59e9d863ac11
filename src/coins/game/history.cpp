#include "coins/game/history.h"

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
    Entry opening;
    opening.position = Position::start(*row_);
    entries_.append(opening);
    path_.append(0);
}

void History::play(End end, Seat by)
{
    end = position().canonical(end);
    int child = entries_[current_].children[end];
    if (child == none) {
        child = size();
        variations_ += entries_[current_].resume == none ? 0 : 1;
        entries_.edit(current_).children[end] = child;
        entries_.append({position().after(*row_, end), current_, end, by});
    } else {
        entries_.edit(child).playedBy = by;
    }
    goTo(child);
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
        *move = entries_[entry].end;
    return line;
}

std::vector<int> History::changesSince(const History& earlier) const
{
    return entries_.changesSince(earlier.entries_, [](const Entry& entry) { return entry.playedBy; });
}

int History::alternative(int entry) const
{
    return entry == 0 ? none : entries_[entries_[entry].parent].children[other(entries_[entry].end)];
}

std::optional<int> History::lastCoin(Player player, Seat seat) const
{
    const int entry = position().mover() == player ? entries_[current_].parent : current_;
    if (entry <= 0 || entries_[entry].playedBy != seat)
        return std::nullopt;
    return entries_[entries_[entry].parent].position.stretch.index(entries_[entry].end);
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
