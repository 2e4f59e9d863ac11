#include "coins/strategies/engine.h"

namespace ws {

Move Engine::choose(const Match& match, const CancelToken& token)
{
    const Player mover = match.position.mover();
    const Seat seat = match.seats[mover];
    Seated& seated = seated_[mover];
    if (seated.seat != seat || seated.options != match.options)
        seated = {seat, match.options, seat.kind->create({solver_, match.options, seat.depth})};
    return seated.strategy({match.position, match.lastCoins[mover]}, token);
}

Line Engine::playOut(Match match, const CancelToken& token)
{
    Line line;
    line.reserve(match.position.stretch.size());
    while (!match.position.over()) {
        token.check();
        const Move move = choose(match, token);
        line.push_back(move);
        match.lastCoins[match.position.mover()] = match.position.take(solver_.row(), move).key();
        match.position = match.position.after(solver_.row(), move);
    }
    return line;
}

Amount Engine::finalTotal(const Match& match, const CancelToken& token)
{
    return match.position.after(solver_.row(), playOut(match, token)).totals[Player::First];
}

} // namespace ws
