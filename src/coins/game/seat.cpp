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

bool Seat::canPlay(Player player, const Position& position) const
{
    const int coinsLeft = position.stretch.size() - (position.mover() == player ? 0 : 1);
    return human() || coinsLeft <= 0 || kind->canMove(coinsLeft);
}

} // namespace ws
