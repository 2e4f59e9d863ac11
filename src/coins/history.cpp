#include "coins/history.h"

namespace ws {

History::History(RowPtr row) : row_(std::move(row)), entries_(1)
{
    entries_.front().position = Position::start(*row_);
}

void History::play(End end, Seat by)
{
    end = position().canonical(end);
    int child = entries_[current_].children[end];
    if (child == none) {
        child = entries_[current_].children[end] = size();
        entries_.push_back({position().after(*row_, end), current_, end, by});
    }
    entries_[child].playedBy = by;
    entries_[current_].resume = child;
    current_ = child;
}

void History::goTo(int entry)
{
    // The way to the current entry is already marked, so only the part that leaves it needs marking.
    for (int from = current_, to = entry; from != to;) {
        if (from > to) {
            from = entries_[from].parent;
        } else {
            entries_[entries_[to].parent].resume = to;
            to = entries_[to].parent;
        }
    }
    current_ = entry;
}

Line History::lineTo(int entry) const
{
    Line line(entries_[entry].position.moves);
    for (auto move = line.rbegin(); move != line.rend(); ++move, entry = entries_[entry].parent)
        *move = entries_[entry].end;
    return line;
}

int History::tip() const
{
    int entry = current_;
    while (entries_[entry].resume != none)
        entry = entries_[entry].resume;
    return entry;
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

} // namespace ws
