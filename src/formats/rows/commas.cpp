#include "formats/rows/commas.h"

#include <algorithm>

namespace ws {
namespace {

struct Commas {
    Q_DECLARE_TR_FUNCTIONS(Commas)
};

[[noreturn]] void askDecimalMark(const Entry& entry, ReadOptions options)
{
    options.decimal = DecimalMark::Point;
    const ReadOptions point = options;
    options.decimal = DecimalMark::Comma;
    throw AmbiguousRow(Commas::tr("Line %1: %2 can be read with a decimal point or a decimal comma.")
                           .arg(entry.line)
                           .arg(quoted(entry.text)),
                       QStringLiteral("--decimal point|comma"),
                       {{Commas::tr("Decimal point (1.5)"), point}, {Commas::tr("Decimal comma (1,5)"), options}});
}

/// For digits that commas part in threes. "100,200,300" is a list, and so is "[1,200]", but no list has a "000".
bool mayBeOneAmount(QStringView text, bool bracketed)
{
    constexpr int longestAmount = 25;
    const qsizetype leadingDigits = text.indexOf(u',') - (isDigit(text.front()) ? 0 : 1);
    return text.size() <= longestAmount && (text.contains(u",0") || (!bracketed && leadingDigits < 3));
}

[[noreturn]] void askIfGrouped(const Entry& entry, const ReadOptions& options)
{
    ReadOptions one = options;
    ReadOptions several = options;
    one.decimal = DecimalMark::Point;
    several.column = ReadOptions::allColumns.toString();
    throw AmbiguousRow(Commas::tr("Line %1: %2 may be one amount with its thousands grouped, or several.")
                           .arg(entry.line)
                           .arg(quoted(entry.text)),
                       Commas::tr("--decimal point for one, or --column all for several"),
                       {{Commas::tr("One amount"), one}, {Commas::tr("Several amounts"), several}});
}

bool allFit(const std::vector<Entry>& entries, DecimalMark mark)
{
    return std::ranges::all_of(entries, [mark](const Entry& e) { return parseAmount(e.text, mark).wellFormed(); });
}

/// Whether splitting at its commas would leave a bare number next to money, as in "$1,000".
bool splitsBadly(const Entry& entry)
{
    const std::vector<Entry> pieces = entriesOf(entry.text, {});
    const auto money = std::ranges::count_if(
        pieces, [](const Entry& e) { return parseAmount(e.text, DecimalMark::Point).isMoney(); });
    return money > 0 && money < std::ssize(pieces);
}

} // namespace

char16_t hardDelimiterOf(QStringView body)
{
    bool inQuotes = false;
    char16_t previous = u'\n'; // The last character that wasn't blank.
    char16_t pending = 0;      // Indents, and the semicolon that ends a statement, part nothing.
    for (const QChar character : body) {
        const char16_t c = character.unicode();
        if (pending != 0 && !isBlank(c) && !isLineEnd(c) && c != u';')
            return pending;
        inQuotes = c == u'"' ? !inQuotes : inQuotes && !isLineEnd(c);
        if (!inQuotes && (c == u';' || (c == u'\t' && !isLineEnd(previous) && previous != u',')))
            pending = c;
        else if (isLineEnd(c) && pending == u'\t')
            pending = 0;
        previous = isBlank(c) ? previous : c;
    }
    return 0;
}

bool hasInnerCommas(QStringView body, qint64 firstLine, bool bracketed, const ReadOptions& options)
{
    if (options.decimal == DecimalMark::Comma)
        return true;
    if (!body.contains(u','))
        return false;
    // A line with no spaces can be far longer than an entry may, and then it is plainly a list.
    body = body.left(EntryScanner::lookahead - 1);
    std::vector<Entry> entries = entriesOf(body, {.innerCommas = true}, firstLine);
    if (body.size() == EntryScanner::lookahead - 1 && entries.size() > 1)
        entries.pop_back();
    const bool alone = entries.size() == 1;
    std::erase_if(entries, [body](const Entry& e) {
        const QChar before = e.text.begin() == body.begin() ? QChar() : e.text.begin()[-1];
        const bool afterEmptyCell = before == u',' && e.text.startsWith(u',');
        return before == u'"' || afterEmptyCell || !e.text.contains(u',');
    });

    const bool groups = allFit(entries, DecimalMark::Point);
    if (entries.empty() || (!groups && !allFit(entries, DecimalMark::Comma)))
        return false;
    if (std::ranges::any_of(entries, splitsBadly))
        return groups || !options.decimal;
    if (alone && options.column == ReadOptions::allColumns)
        return false;
    if (options.decimal)
        return groups && (options.column.isEmpty() || options.column == ReadOptions::allColumns);
    if (alone && groups && mayBeOneAmount(entries.front().text, bracketed))
        askIfGrouped(entries.front(), options);
    if (alone)
        return false;
    askDecimalMark(entries.front(), options);
}

DecimalMark decimalMarkOf(const std::vector<Entry>& entries, bool semicolons, const ReadOptions& options)
{
    if (options.decimal)
        return *options.decimal;
    // The first entry that fits only one mark decides. A later one that contradicts it is refused when it is read.
    const Entry* doubtful = nullptr;
    for (const Entry& entry : entries) {
        const bool hasComma = entry.text.contains(u',');
        if (!hasComma && !entry.text.contains(u'.'))
            continue;
        const bool point = parseAmount(entry.text, DecimalMark::Point).wellFormed();
        if (point != parseAmount(entry.text, DecimalMark::Comma).wellFormed())
            return point ? DecimalMark::Point : DecimalMark::Comma;
        if (point && !doubtful &&
            (hasComma || semicolons || parseAmount(entry.text, DecimalMark::Point).currency == Currency::Euro))
            doubtful = &entry;
    }
    if (doubtful)
        askDecimalMark(*doubtful, options);
    return DecimalMark::Point;
}

} // namespace ws
