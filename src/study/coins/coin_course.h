#pragma once

#include "study/course.h"

namespace ws {

/// The names of the coin game's topics.
namespace topics {
inline const QString greedy = QStringLiteral("greedy");
inline const QString bestPlay = QStringLiteral("best-play");
inline const QString minimax = QStringLiteral("minimax");
inline const QString alphaBeta = QStringLiteral("alpha-beta");
inline const QString memoised = QStringLiteral("memoised");
inline const QString bottomUp = QStringLiteral("bottom-up");
} // namespace topics

/// From greedy play to the table. The searches start at `from`, which needs a coin, and the rest at the opening.
Course coinCourse(const RowPtr& row, const Position& from);

} // namespace ws
