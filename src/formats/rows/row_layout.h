#pragma once

#include "formats/rows/entry_scanner.h"
#include "formats/rows/read_options.h"

namespace ws {

/// How a text holds its row. It is settled on the text's first block, so that the rest can stream.
struct RowLayout {
    enum class Shape : std::uint8_t {
        OneLine,
        OneColumn,
        Flowing, ///< Line ends part entries, as spaces do.
        Table,
    };

    QString heading;      ///< The lines that are skipped.
    qsizetype start = 0;  ///< Where the entries begin,
    qint64 firstLine = 1; ///< and on which line.
    Dialect dialect;
    DecimalMark mark = DecimalMark::Point;
    Shape shape = Shape::Flowing;
    std::vector<bool> columns;   ///< Which of a table's columns hold coins.
    std::optional<qint64> count; ///< The number of coins that the text announces.
};

/// `head` is the text's start, or all of it if `complete`. Throws Refusal or AmbiguousRow.
RowLayout layoutOf(QStringView head, bool complete, const ReadOptions& options);

} // namespace ws
