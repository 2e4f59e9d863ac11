#include "coins/timeline.h"

#include <utility>

namespace ws {

void Timeline::replace(Game game)
{
    constexpr std::size_t gamesKept = 20;
    if (earlier_.size() == gamesKept)
        earlier_.pop_front();
    earlier_.push_back(std::exchange(game_, std::move(game)));
    later_.clear();
}

bool Timeline::undo()
{
    if (const int entry = earlierTurn(); entry != History::none) {
        game_.history.goTo(entry);
        return false;
    }
    const int startedAt = earlier_.back().history.current();
    later_.push_back({std::exchange(game_, std::move(earlier_.back())), startedAt});
    earlier_.pop_back();
    return true;
}

bool Timeline::redo()
{
    if (atLaterGame()) {
        earlier_.push_back(std::exchange(game_, std::move(later_.back().game)));
        later_.pop_back();
        return true;
    }
    History& history = game_.history;
    int entry = history[history.current()].resume;
    while (!isStop(entry) && history[entry].resume != History::none)
        entry = history[entry].resume;
    history.goTo(entry);
    return false;
}

bool Timeline::isStop(int entry) const
{
    const Player mover = game_.history[entry].position.mover();
    return game_.seats[mover].human() || !game_.seats[other(mover)].human();
}

int Timeline::earlierTurn() const
{
    int entry = game_.history[game_.history.current()].parent;
    while (entry != History::none && !isStop(entry))
        entry = game_.history[entry].parent;
    return entry;
}

} // namespace ws
