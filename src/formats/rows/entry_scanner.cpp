#include "formats/rows/entry_scanner.h"

#include "formats/refusal.h"

namespace ws {
namespace {

char16_t closingQuote(char16_t opening)
{
    switch (opening) {
    case u'"':
    case u'\'': return opening;
    case u'“': return u'”';
    case u'‘': return u'’';
    default: return 0;
    }
}

} // namespace

bool EntryScanner::partsEntries(QStringView text, qsizetype at) const
{
    const char16_t c = text[at].unicode();
    if (isDigit(c))
        return false;
    if (isLineEnd(c) || (c == dialect_.closer && c != 0))
        return true;
    if (dialect_.delimiter != 0)
        return c == dialect_.delimiter;
    const bool beforeDigit = at + 1 < text.size() && isDigit(text[at + 1]);
    if (c == u',')
        return !dialect_.innerCommas || !beforeDigit;
    constexpr char16_t thousandsSpace = 0x202f;
    if (c == thousandsSpace && beforeDigit && at > 0 && isDigit(text[at - 1]))
        return false;
    return c == u';' || isBlank(c);
}

qsizetype EntryScanner::wordEnd(QStringView text, qsizetype start) const
{
    while (start < text.size() && !partsEntries(text, start))
        ++start;
    return start;
}

/// In a list, an entry is a word, or a number and the currency that stands next to it: "2 €", "GBP 1".
qsizetype EntryScanner::entryEnd(QStringView text) const
{
    const qsizetype end = wordEnd(text, 0);
    qsizetype next = end;
    while (next < text.size() && text[next] != u'\t' && isBlank(text[next].unicode()))
        ++next;
    if (dialect_.delimiter != 0 || next == end)
        return end;

    const QStringView word = text.first(end);
    const bool bare =
        isDigit(word.back()) && (isDigit(word.front()) || !parseAmount(word, DecimalMark::Point).isMoney());
    const bool currencyFirst = !bare && isCurrencyWord(word.startsWith(u'-') ? word.sliced(1) : word);
    if (!bare && !currencyFirst)
        return end;
    const qsizetype joined = wordEnd(text, next);
    const bool joins =
        currencyFirst ? isAmount(text.first(joined)) : isCurrencyWord(text.sliced(next, joined - next));
    return joins && joined > next ? joined : end;
}

QStringView EntryScanner::takeEntry(QStringView& text) const
{
    const QStringView near = text.left(lookahead);
    if (const char16_t quote = closingQuote(text.front().unicode())) {
        qsizetype close = near.indexOf(quote, 1);
        while (close > 0 && close + 1 < near.size() &&
               near[close + 1] == quote) // A doubled quote is part of the entry.
            close = near.indexOf(quote, close + 2);
        const bool ends =
            close > 0 && (close + 1 == near.size() || partsEntries(near, close + 1) || near[close + 1].isSpace());
        if (ends) {
            text = text.sliced(close + 1);
            return near.sliced(1, close - 1).trimmed();
        }
    }
    const qsizetype end = entryEnd(near);
    if (end == lookahead)
        throw Refusal(tr("Line %1: %2 is too long for an entry.").arg(line_).arg(quoted(near)));
    text = text.sliced(end);
    return near.first(end).trimmed();
}

std::optional<Entry> EntryScanner::next(QStringView& text, qsizetype keep)
{
    while (text.size() > keep && !closed_) {
        const char16_t c = text.front().unicode();
        if (isLineEnd(c)) {
            line_ += text.startsWith(u"\r\n") ? 0 : 1;
            column_ = 0;
        } else if (c != 0 && c == dialect_.delimiter) {
            ++column_;
        } else if (c != 0 && c == dialect_.closer) {
            closed_ = true;
        } else if (!isBlank(c) && !partsEntries(text, 0)) {
            noteGap();
            return Entry{takeEntry(text), line_, dialect_.delimiter != 0 ? column_ : column_++};
        } else if (c == u',' || c == u';' || c == u'\t') {
            ++cellEnds_;
        }
        text = text.sliced(1);
    }
    return std::nullopt;
}

void EntryScanner::noteGap()
{
    const bool emptyCell = line_ == lastEntryLine_ && cellEnds_ > 1;
    const bool emptyLine = lastEntryLine_ > 0 && line_ > lastEntryLine_ + 1;
    if (firstGap_ == 0 && (emptyCell || emptyLine))
        firstGap_ = emptyCell ? line_ : lastEntryLine_ + 1;
    lastEntryLine_ = line_;
    cellEnds_ = 0;
}

std::vector<Entry> entriesOf(QStringView text, Dialect dialect, qint64 firstLine)
{
    EntryScanner scanner(dialect, firstLine);
    std::vector<Entry> entries;
    while (const auto entry = scanner.next(text, 0)) {
        if (!entry->text.empty())
            entries.push_back(*entry);
    }
    return entries;
}

} // namespace ws
