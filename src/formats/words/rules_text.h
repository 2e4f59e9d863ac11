#pragma once

#include "coins/game/row.h"

#include <QString>

namespace ws {

/// Reads a game's name, in any letter case. Throws Refusal.
Rules readRules(const QString& name);
QString rulesName(Rules rules);
/// The games as they are typed: "ends, least, …".
QString rulesNames();

/// The name that people see: "Ring", "Front 3".
QString rulesTitle(Rules rules);
QString ruleSentence(Rules rules);

/// Throws Refusal if a row of so many coins is past the limit of these rules.
void requireFits(Rules rules, int coins);
/// Throws Refusal if a saved or copied game has other rules than those that --rules has named.
void requireSameRules(Rules own, Rules named);

/// Why a tree can't be had whole, where GameGraph::treeFits() says so.
QString wholeTreeObstacle(Rules rules);

} // namespace ws
