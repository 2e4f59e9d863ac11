#pragma once

#include "formats/rows/amount_parser.h"

#include <QCoreApplication>

#include <vector>

namespace ws {

/// How a text parts its entries.
struct Dialect {
    /// In a table, the one character that parts cells. If 0, all spaces, commas and semicolons do.
    char16_t delimiter = 0;
    /// A comma before a digit belongs to its entry.
    bool innerCommas = false;
    /// The bracket that ends the row, or 0.
    char16_t closer = 0;
};

struct Entry {
    QStringView text; ///< Without its quotes. Empty only if that was all that it had.
    qint64 line = 0;
    int column = 0; ///< From 0. In a table empty cells count.
};

constexpr bool isLineEnd(char16_t c)
{
    return c == u'\n' || c == u'\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// Spaces of all kinds, and the invisible marks that come along with text copied from web pages or end a DOS file.
constexpr bool isBlank(char16_t c)
{
    return (QChar::isSpace(c) && !isLineEnd(c)) || (c >= 0x200b && c <= 0x200f) || c == 0xfeff || c == 0x1a;
}

/// Splits text into entries as it arrives. It knows nothing of what they mean.
class EntryScanner {
    Q_DECLARE_TR_FUNCTIONS(EntryScanner)

public:
    /// No entry is longer. The text must reach this far past the last entry wanted, unless it is complete.
    static constexpr int lookahead = 4096;

    EntryScanner(Dialect dialect, qint64 firstLine) : dialect_(dialect), line_(firstLine) {}

    /// Takes the next entry off the front of `text`, unless fewer than `keep` characters are left before it starts,
    /// or the closing bracket comes first.
    std::optional<Entry> next(QStringView& text, qsizetype keep);

    bool closed() const { return closed_; }
    qint64 line() const { return line_; }
    /// Something else has read on from the last entry to the end of another, past this many line ends.
    void skipLines(qint64 lines) { lastEntryLine_ = line_ += lines; }
    /// The line of the first empty cell or line that lay between two entries, or 0.
    qint64 firstGap() const { return firstGap_; }

private:
    void noteGap();
    bool partsEntries(QStringView text, qsizetype at) const;
    qsizetype wordEnd(QStringView text, qsizetype start) const;
    qsizetype entryEnd(QStringView text) const;
    QStringView takeEntry(QStringView& text) const;

    Dialect dialect_;
    qint64 line_;
    int column_ = 0;
    bool closed_ = false;
    qint64 lastEntryLine_ = 0;
    int cellEnds_ = 0; ///< Since the last entry.
    qint64 firstGap_ = 0;
};

/// All the entries of a complete text that are not empty.
std::vector<Entry> entriesOf(QStringView text, Dialect dialect, qint64 firstLine = 1);

} // namespace ws
