#pragma once

#include "coins/solving/state_table.h"
#include "formats/files.h"

namespace ws {

/// One line for each first coin and one field for each column: bare numbers, and empty where there is no state.
void writeTableCsv(const StateTable& table, const ByteSink& sink, const CancelToken& token);

} // namespace ws
