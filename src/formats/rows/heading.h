#pragma once

// Where a row begins: telling titles, headers and a leading "name =" from the lines that hold coins.

#include "formats/rows/entry_scanner.h"

namespace ws {

struct TextLine {
    QStringView text;
    qint64 number = 0;
};

/// The lines that hold more than separators.
std::vector<TextLine> filledLines(QStringView text);

/// The index of the first line that is not a heading. Requires at least one line.
std::size_t firstDataLine(const std::vector<TextLine>& lines);

/// The line without a leading "name =" or "name:", if a row follows that.
QStringView withoutName(QStringView line);

bool startsLikeAmount(QStringView text);

/// Refuses an entry that labels its line as a total.
void refuseIfTotal(const Entry& entry);

} // namespace ws
