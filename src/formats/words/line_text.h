#pragma once

#include "coins/game/position.h"

#include <QString>

namespace ws {

/// One letter a move: H for the head and T for the tail, in upper case for the player who starts the line and
/// lower case for the other.
QString lineText(std::span<const End> line);

/// Reads a line of moves on `row`. A line all in one case is taken as meant. Throws Refusal.
Line readLine(QStringView text, const Row& row);

/// "left" or "right", as files and the command line have it.
QString endName(End end);
std::optional<End> endNamed(QStringView name);

} // namespace ws
