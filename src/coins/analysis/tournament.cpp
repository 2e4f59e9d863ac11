#include "coins/analysis/tournament.h"

namespace ws {

std::vector<Pairing> playTournament(const RowPtr& row, PlayOptions options, const CancelToken& token)
{
    const auto kinds = strategyKinds();
    const Position start = Position::start(*row);
    Engine engine(row, token);
    std::vector<Pairing> pairings;
    for (const StrategyKind* first : kinds) {
        for (const StrategyKind* second : kinds) {
            token.advance(static_cast<double>(pairings.size()), static_cast<double>(kinds.size() * kinds.size()));
            Pairing pairing{{{Seat::of(*first), Seat::of(*second)}}};
            if (!blockedSeat(*row, pairing.seats, start)) {
                pairing.line = engine.playOut({pairing.seats, options, start}, token);
                pairing.value = start.after(*row, pairing.line).totals[Player::First];
            }
            pairings.push_back(std::move(pairing));
        }
    }
    return pairings;
}

} // namespace ws
