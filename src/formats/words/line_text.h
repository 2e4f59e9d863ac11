#pragma once

#include "coins/game/position.h"

#include <QString>

namespace ws {

/// A line of moves: H for the head and T for the tail, H and a count for several coins, and C and its number for a
/// coin chosen freely. Player 1's letters are upper case and Player 2's lower.
QString lineText(const Row& row, Position from, std::span<const Move> line);
inline QString lineText(const Row& row, std::span<const Move> line)
{
    return lineText(row, Position::start(row), line);
}

/// A line all in one case is taken as meant. Throws Refusal.
Line readLine(QStringView text, const Row& row, Position from);
inline Line readLine(QStringView text, const Row& row)
{
    return readLine(text, row, Position::start(row));
}
bool startsLikeLine(QStringView text);

/// "left" or "right", as files and the command line have it.
QString endName(End end);
std::optional<End> endNamed(QStringView name);

} // namespace ws
