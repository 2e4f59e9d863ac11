#pragma once

// Where a row begins: telling titles, headers and a leading "name =" from the lines that hold coins.

#include "formats/rows/entry_scanner.h"

namespace ws {

struct TextLine {
    QStringView text;
    qint64 number = 0;
};

/// The lines that hold more than separators, or just the pair of quotes that is a column's empty cell.
std::vector<TextLine> filledLines(QStringView text);

/// The index of the first line that is not a heading. Requires at least one line.
std::size_t firstDataLine(const std::vector<TextLine>& lines);

/// The line without a leading "name =" or "name:", if a row follows that.
QStringView withoutName(QStringView line);
/// The line without its leading words, if a list of amounts follows them.
QStringView withoutLabel(QStringView line);

bool startsLikeAmount(QStringView text);
/// An amount, or one in a currency that is not known.
bool looksLikeAmount(QStringView entry);
bool hasUnknownCurrency(QStringView entry);
/// Whether two amounts stand side by side, other than as a day and a year.
bool holdsList(QStringView line);

/// Refuses an entry that labels its line as a total.
void refuseIfTotal(const Entry& entry);

} // namespace ws
