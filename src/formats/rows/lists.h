#pragma once

// Lists of amounts in the midst of other text: code, a problem's page, a message.

#include "formats/rows/entry_scanner.h"

namespace ws {

struct FoundList {
    QStringView text;    ///< Without its brackets.
    char16_t closer = 0; ///< 0 for a bare list.
    bool cut = false;    ///< It runs to the end of what is in sight.
};

/// How a text's first bracketed list of two or more amounts is written.
struct ListModel {
    QString lead; ///< What comes before it on its line.
    char16_t closer = 0;
};

/// Empty unless the text's rows are lists among other things, as opposed to a bare row or a table with a note in
/// it.
std::optional<ListModel> listModelOf(QStringView text, bool complete);

/// The first list of two or more amounts: in brackets, side by side on a line, or as a column of three or more. One
/// amount in brackets counts if it is written like the model.
std::optional<FoundList> firstListIn(QStringView text, bool complete, const ListModel& model);

/// Whether a list is only part of a row that code builds, as in "[1, 2] * 3".
bool isOperand(QStringView before, QStringView after);

/// The count that the text before a list gives: a line of its own, or "n = 4".
std::optional<qint64> countBefore(QStringView text);

} // namespace ws
