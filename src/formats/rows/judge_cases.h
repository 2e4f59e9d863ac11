#pragma once

// A judge's input: cases that each start with their count, under a number of cases, or ended by 0 or by the end.

#include "formats/rows/entry_scanner.h"
#include "formats/rows/read_options.h"

namespace ws {

struct JudgeCases {
    bool numbered = false; ///< The first entry is the number of cases.
    bool several = false;  ///< More than one case is in sight.
};

/// The count that an entry gives, if it is only digits.
std::optional<qint64> countIn(const Entry& entry);

/// Whether these entries, from the start of a text, are a judge's cases.
std::optional<JudgeCases> judgeCasesIn(const std::vector<Entry>& entries, bool complete,
                                       const ReadOptions& options);

} // namespace ws
