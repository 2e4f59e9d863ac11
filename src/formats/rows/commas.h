#pragma once

// What a comma means: it may part entries, mark decimals or group thousands. Both functions throw AmbiguousRow
// where two meanings fit and the options don't decide.

#include "formats/rows/entry_scanner.h"
#include "formats/rows/read_options.h"

namespace ws {

/// The tab or semicolon that parts the entries of a text, or 0. With one of these, commas are free for numbers.
char16_t hardDelimiterOf(QStringView body);

/// Whether commas between digits belong to their entries, in a text that has no hard delimiter.
bool hasInnerCommas(QStringView body, qint64 firstLine, bool bracketed, const ReadOptions& options);

/// The decimal mark of the entries that will be coins. Semicolons hint that a point may group thousands.
DecimalMark decimalMarkOf(const std::vector<Entry>& entries, bool semicolons, const ReadOptions& options);

} // namespace ws
