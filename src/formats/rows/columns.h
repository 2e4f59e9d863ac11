#pragma once

#include "formats/rows/entry_scanner.h"
#include "formats/rows/read_options.h"

namespace ws {

/// The start of a table.
struct TableSample {
    std::vector<Entry> header; ///< Empty if there is none.
    std::vector<Entry> cells;  ///< Not empty.
    bool delimited = false;    ///< By tabs, semicolons or commas, and not just by spaces.
};

/// For each column, whether it holds coins. Throws AmbiguousRow if several might, and the options don't decide.
std::vector<bool> coinColumns(const TableSample& table, const ReadOptions& options);

} // namespace ws
