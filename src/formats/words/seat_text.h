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
/// For a list to choose from: "Greedy – Always grabs the best on offer".
QString seatChoice(Seat seat);

/// Why one of the seats can't play on from a position; empty if both can.
QString seatObstacle(const Row& row, const Seats& seats, const Position& position);
/// Throws that as a Refusal.
void requirePlayable(const Row& row, const Seats& seats, const Position& position);

} // namespace ws
