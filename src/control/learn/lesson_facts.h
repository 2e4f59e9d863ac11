#pragma once

#include "coins/game/row.h"

#include <QString>

namespace ws {

/// Works out a fact about a row, written as lessons write it. Throws Refusal for an unknown one.
QString evaluateFact(const QString& fact, const RowPtr& row);

} // namespace ws
