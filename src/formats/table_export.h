#pragma once

#include "coins/solving/stretch_table.h"
#include "formats/files.h"

namespace ws {

/// One line for each first coin and one field for each last coin: bare numbers, empty below the diagonal.
void writeTableCsv(const StretchTable& table, const ByteSink& sink, const CancelToken& token);

} // namespace ws
