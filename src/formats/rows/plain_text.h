#pragma once

// The way that long rows go: amounts in their usual forms between plain separators, read straight from UTF-8.
// It stops at anything else, and reads nothing differently from EntryScanner and parseAmount().

#include "formats/rows/amount_parser.h"

#include <QByteArrayView>

namespace ws {

struct PlainStyle {
    Unit unit;
    DecimalMark mark = DecimalMark::Point;
    bool commasPart = true;
    bool withinLines = true; ///< Two entries may share a line,
    bool acrossLines = true; ///< or be on lines that follow each other.
};

/// What was read off the front of a text.
struct PlainRun {
    qsizetype bytes = 0;
    qint64 lineEnds = 0;
    int count = 0;
    Amount total = 0;
    Amount magnitudes = 0; ///< Less than limits::magnitude.
};

/// How many bytes past its end readPlain() looks.
constexpr int plainLookahead = 64;

/// The last place, plainLookahead or more from the end, at which an entry may end and another follow; or 0.
qsizetype lastPlainBreak(QByteArrayView text, const PlainStyle& style);

/// Reads pairs of a separator and an amount into `coins`, which needs room for one every two bytes, and one more.
PlainRun readPlain(QByteArrayView text, const PlainStyle& style, Amount* coins);

} // namespace ws
