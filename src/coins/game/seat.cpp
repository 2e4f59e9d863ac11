#include "coins/game/seat.h"

#include "coins/game/size_limits.h"

namespace ws {

std::optional<Seat> Seat::named(std::string_view name)
{
    if (name == Seat{}.name())
        return Seat{};
    for (const StrategyKind* kind : strategyKinds()) {
        if (name == kind->name && kind->usualDepth == 0)
            return of(*kind);
        for (int depth = 1; kind->usualDepth > 0 && depth <= limits::lookaheadDepth; ++depth) {
            if (const Seat seat{kind, depth}; name == seat.name())
                return seat;
        }
    }
    return std::nullopt;
}

std::string Seat::name() const
{
    if (human())
        return "human";
    return std::string(kind->name) + (depth > 0 ? ':' + std::to_string(depth) : "");
}

bool Seat::canPlay(const Row& row, Player player, const Position& position) const
{
    if (human() || position.over())
        return true;
    // The leftmost move takes the fewest coins, so it is the one to allow for.
    const State turn = position.mover() == player ? position.state : position.take(row, {}).next;
    return turn.coinsLeft == 0 || kind->canMove(row.graph(), turn);
}

std::optional<Player> loneHuman(const Seats& seats)
{
    if (seats[Player::First].human() == seats[Player::Second].human())
        return std::nullopt;
    return seats[Player::First].human() ? Player::First : Player::Second;
}

std::optional<Seat> blockedSeat(const Row& row, const Seats& seats, const Position& position)
{
    for (const Player player : bothPlayers) {
        if (!seats[player].canPlay(row, player, position))
            return seats[player];
    }
    return std::nullopt;
}

} // namespace ws
