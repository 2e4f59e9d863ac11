#include "coins/strategies/engine.h"

namespace ws {

End Engine::choose(const Match& match, const CancelToken& token)
{
    const Player mover = match.position.mover();
    const Seat seat = match.seats[mover];
    Seated& seated = seated_[mover];
    if (seated.seat != seat || seated.options != match.options)
        seated = {seat, match.options, seat.kind->create({solver_, match.options, seat.depth})};
    return match.position.canonical(seated.strategy({match.position, match.lastCoins[mover]}, token));
}

Line Engine::playOut(Match match, const CancelToken& token)
{
    Line line;
    line.reserve(match.position.stretch.size());
    while (!match.position.over()) {
        token.check();
        const End end = choose(match, token);
        line.push_back(end);
        match.lastCoins[match.position.mover()] = match.position.stretch.index(end);
        match.position = match.position.after(solver_.row(), end);
    }
    return line;
}

} // namespace ws
