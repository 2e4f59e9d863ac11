#pragma once

#include "coins/game/seat.h"

#include <QString>

namespace ws {

/// Reads "human" or a strategy's name, in any letter case. Throws Refusal.
Seat readSeat(const QString& name);

/// The strategies as they are typed: "perfect, greedy, …".
QString strategyNames();

/// The name that people see: "Human", "Perfect", "Lookahead 4".
QString seatTitle(Seat seat);
QString seatDescription(Seat seat);

/// Why a strategy can't play, where Seat::canPlay() says so.
QString seatObstacle(Seat seat);

} // namespace ws
