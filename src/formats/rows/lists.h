#pragma once

// Lists of amounts in the midst of other text: code, a problem's page, a message.

#include "formats/rows/entry_scanner.h"

namespace ws {

struct FoundList {
    QStringView text;    ///< Without its brackets.
    char16_t closer = 0; ///< 0 for a bare list.
    bool cut = false;    ///< It runs to the end of what is in sight.
};

/// The first list of two or more amounts: in brackets, side by side on a line, or as a column of three or more.
std::optional<FoundList> firstListIn(QStringView text, bool complete);

/// Whether the text's rows are lists among other things, as opposed to a bare row or a table with a note in it.
bool isTextWithLists(QStringView text, bool complete);

/// The count that the text before a list gives: a line of its own, or "n = 4".
std::optional<qint64> countBefore(QStringView text);

} // namespace ws
