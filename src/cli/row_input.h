#pragma once

#include "cli/arguments.h"
#include "formats/rows/row_reader.h"

namespace ws::cli {

/// A command's own options, followed by those that say where its row is and how to read it.
QList<QCommandLineOption> withRowOptions(QList<QCommandLineOption> own);

/// Both read the row from the operands or from --file, and mention a skipped heading on standard error.
RowPtr rowFrom(const Arguments& arguments, int maxCoins);
RowSummary streamRowFrom(const Arguments& arguments, CoinSink& sink);

} // namespace ws::cli
