#pragma once

#include "formats/rows/plain_numbers.h"

#include <QCoreApplication>

#include <vector>

namespace ws {

/// How a text parts its entries.
struct Dialect {
    /// In a table, the one character that parts cells. If 0, all spaces, commas and semicolons do.
    char16_t delimiter = 0;
    /// A comma before a digit belongs to its entry.
    bool innerCommas = false;
    /// The bracket that must end the text, or 0.
    char16_t closer = 0;
};

struct Entry {
    QStringView text; ///< Never empty. Without its quotes.
    qint64 line = 0;
    int column = 0; ///< From 0. In a table empty cells count.
};

constexpr bool isLineEnd(char16_t c)
{
    return c == u'\n' || c == u'\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/// Spaces of all kinds, and the invisible marks that come along with text copied from web pages.
constexpr bool isBlank(char16_t c)
{
    return (QChar::isSpace(c) && !isLineEnd(c)) || (c >= 0x200b && c <= 0x200f) || c == 0xfeff;
}

/// Splits text into entries as it arrives. It knows nothing of what they mean.
class EntryScanner {
    Q_DECLARE_TR_FUNCTIONS(EntryScanner)

public:
    /// No entry is longer. The text must reach this far past the last entry wanted, unless it is complete.
    static constexpr int lookahead = 4096;

    EntryScanner(Dialect dialect, qint64 firstLine) : dialect_(dialect), line_(firstLine) {}

    /// Takes the next entry off the front of `text`, unless fewer than `keep` characters are left before it starts.
    std::optional<Entry> next(QStringView& text, qsizetype keep);

    /// The way that large files go: takes whole numbers off the front of a list for as long as each stands
    /// between plain separators, and hands each to `take(value, line, column)`, which returns false to leave it.
    template <class Take>
    void takeWholeNumbers(QStringView& text, qsizetype keep, Take take);

    /// Refuses a text that ended without its closing bracket.
    void finish() const;

private:
    [[noreturn]] void refuseLate(QStringView entry) const;
    bool partsEntries(QStringView text, qsizetype at) const;
    qsizetype wordEnd(QStringView text, qsizetype start) const;
    qsizetype entryEnd(QStringView text) const;
    QStringView takeEntry(QStringView& text) const;

    Dialect dialect_;
    qint64 line_;
    int column_ = 0;
    bool closed_ = false;
};

/// All the entries of a complete text.
std::vector<Entry> entriesOf(QStringView text, Dialect dialect, qint64 firstLine = 1);

template <class Take>
void EntryScanner::takeWholeNumbers(QStringView& text, qsizetype keep, Take take)
{
    constexpr int reach = 32; // Past all that one round of the loop reads.
    if (dialect_.delimiter != 0 || dialect_.innerCommas || closed_ || text.size() <= keep + reach)
        return;
    const char16_t* at = text.utf16();
    const char16_t* const stop = at + text.size() - keep - reach;
    qint64 line = line_;
    int column = column_;
    for (PlainSeparator before = plainSeparatorAt(at); before.length > 0 && at < stop;) {
        const WholeNumber number = wholeNumberAt(at + before.length);
        // Another number must follow, or what does might be this one's currency.
        const PlainSeparator after = plainSeparatorAt(number.end);
        const qint64 ownLine = line + static_cast<int>(before.endsLine);
        const int ownColumn = before.endsLine ? 0 : column;
        if (after.length == 0 || !take(number.value, ownLine, ownColumn))
            break;
        line = ownLine;
        column = ownColumn + 1;
        at = number.end;
        before = after;
    }
    line_ = line;
    column_ = column;
    text = text.sliced(at - text.utf16());
}

} // namespace ws
