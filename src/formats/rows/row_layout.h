#pragma once

#include "formats/rows/judge_cases.h"
#include "formats/rows/lists.h"

namespace ws {

/// How a text holds its row. It is settled on the text's first block, so that the rest can stream.
struct RowLayout {
    enum class Shape : std::uint8_t {
        OneLine,
        OneColumn,
        Flowing, ///< Line ends part entries, as spaces do.
        Table,
    };

    QString heading;      ///< The lines that are skipped,
    QString label;        ///< and the words in front of the row.
    qsizetype start = 0;  ///< Where the entries begin,
    qint64 firstLine = 1; ///< and on which line.
    Dialect dialect;
    DecimalMark mark = DecimalMark::Point;
    Shape shape = Shape::Flowing;
    std::vector<bool> columns;   ///< Which of a table's columns hold coins.
    std::optional<qint64> count; ///< The number of coins that the text announces.
    std::optional<JudgeCases> cases;
    bool gameALine = false; ///< Each line is a list, and a game of its own. Nothing else is settled then.
};

/// `head` is the text's start, or all of it if `complete`. Throws Refusal or AmbiguousRow.
RowLayout layoutOf(QStringView head, bool complete, const ReadOptions& options);
/// The layout of one list. Its start and count are left to the caller.
RowLayout layoutOf(const FoundList& list, qint64 line, const ReadOptions& options);

} // namespace ws
