#include "formats/rows/heading.h"

#include "formats/refusal.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws {
namespace {

constexpr int charactersJudged = 400;

QRegularExpressionMatch matchStart(const QRegularExpression& pattern, QStringView text)
{
    return pattern.match(text.left(charactersJudged).toString());
}

QRegularExpression patternOf(const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption |
                                                              QRegularExpression::UseUnicodePropertiesOption);
}

bool startsLikeRow(QStringView text)
{
    static const auto bracketOnly = patternOf(R"(^\s*[\[({<]\s*[\])}>]?[\s;]*$)");
    return startsLikeAmount(text) || matchStart(bracketOnly, text).hasMatch();
}

/// What spreadsheets and programs write where a value is missing.
bool marksMissingValue(QStringView text)
{
    static const auto marker = patternOf(
        R"(^[\s"]*(n\.?/?a\.?|nan|-?inf(inity)?|null|none|nil|(~|about|approx\.?)\s?\d\S*|"(?=")|[-–—?]|#[a-z0-9/]+[!?]|#n/a|#{3,}|err:\d+)[\s",;]*$)");
    return matchStart(marker, text).hasMatch();
}

/// The shape of a table's records, taken from its last line that holds an amount.
struct RecordShape {
    Dialect dialect;
    std::size_t cells = 0;
    int amountColumn = 0; ///< 0 where lines start with their amounts, and need no telling from headings.

    explicit RecordShape(const std::vector<TextLine>& lines)
    {
        for (auto line = lines.rbegin(); line != lines.rend() && cells == 0; ++line) {
            const QStringView text = line->text.left(charactersJudged);
            const QStringView delimiters = u"\t;,";
            const auto* found = std::find_first_of(delimiters.begin(), delimiters.end(), text.begin(), text.end());
            if (found == delimiters.end() || !adopt(text, {found->unicode()}))
                adopt(text, {.innerCommas = true});
        }
    }

    bool adopt(QStringView text, Dialect candidate)
    {
        const std::vector<Entry> entries = entriesOf(text, candidate);
        const auto amount =
            std::find_if(entries.rbegin(), entries.rend(), [](const Entry& e) { return isAmount(e.text); });
        if (amount == entries.rend())
            return false;
        dialect = candidate;
        cells = entries.size();
        amountColumn = candidate.delimiter == 0 && isAmount(entries.front().text) ? 0 : amount->column;
        return true;
    }

    std::vector<Entry> cellsOf(const TextLine& line) const
    {
        return entriesOf(line.text.left(charactersJudged), dialect);
    }

    bool fits(const TextLine& line) const
    {
        const std::vector<Entry> entries = cellsOf(line);
        if (dialect.delimiter == 0)
            return !entries.empty() && isAmount(entries.back().text);
        return std::ranges::any_of(entries,
                                   [this](const Entry& e) { return e.column == amountColumn && isAmount(e.text); });
    }

    /// What comes straight under a header is a record, even if its amount is mistyped or missing.
    bool isUnderHeader(const TextLine& above, const TextLine& line) const
    {
        const std::vector<Entry> names = cellsOf(above);
        if (dialect.delimiter == 0 || cells < 2 || above.number + 1 != line.number || names.size() < cells ||
            above.text.contains(u", "))
            return false;
        const std::vector<Entry> own = cellsOf(line);
        return std::ranges::find(own, amountColumn, &Entry::column) == own.end() ||
               (amountColumn > 0 && own.size() == names.size());
    }
};

} // namespace

std::vector<TextLine> filledLines(QStringView text)
{
    const auto isFiller = [](QChar c) { return isBlank(c.unicode()) || c == u',' || c == u';' || c == u'"'; };
    std::vector<TextLine> lines;
    for (qint64 number = 1; !text.empty(); ++number) {
        const QStringView line(
            text.begin(), std::find_if(text.begin(), text.end(), [](QChar c) { return isLineEnd(c.unicode()); }));
        if (!std::all_of(line.begin(), line.end(), isFiller) || line == u"\"\"")
            lines.push_back({line, number});
        text = text.sliced(line.size());
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
    }
    return lines;
}

bool startsLikeAmount(QStringView text)
{
    static const auto start =
        patternOf(R"(^[\s\p{Cf},;"'“‘\[({<]*[-+−–]?((\p{Sc}|gbp|usd|eur)\s*)?[-+−–]?\.?\p{Nd})");
    return (!text.empty() && isDigit(text.front())) || matchStart(start, text).hasMatch();
}

QStringView withoutName(QStringView line)
{
    static const auto name = patternOf(R"(^(\s*[\p{L}_][^=,;\t"]*?(=|(?<!\d):(?!:)|:\s))+)");
    if (startsLikeAmount(line))
        return line;
    const QStringView rest = line.sliced(std::max<qsizetype>(0, matchStart(name, line).capturedEnd()));
    return startsLikeRow(rest) ? rest : line;
}

QStringView withoutLabel(QStringView line)
{
    static const auto label = patternOf(R"(^\s*"?\p{L}[\p{L}'’ ]*"?[\s,;])");
    const QStringView words = line.first(std::max<qsizetype>(0, matchStart(label, line).capturedEnd()));
    const QStringView rest = line.sliced(words.size());
    const bool labels =
        !startsLikeAmount(line) && !marksMissingValue(words) && !hasUnknownCurrency(words.trimmed());
    return labels && startsLikeAmount(rest) && holdsList(rest) ? rest : line;
}

bool looksLikeAmount(QStringView entry)
{
    return std::ranges::any_of(entry, isDigit) && (isAmount(entry) || hasUnknownCurrency(entry));
}

bool hasUnknownCurrency(QStringView entry)
{
    static const auto form = patternOf(
        R"(^[-−\d.,\s]*([a-z]{0,3}(?![£$€¢])\p{Sc}|[a-z]{1,3}\$|aud|brl|cad|chf|cny|inr|jpy|kr|nzd|pln|rs\.?|rub|sek|zł|円|元)[-−\d.,\s]*$)");
    return matchStart(form, entry).hasMatch();
}

bool holdsList(QStringView line)
{
    static const auto date = patternOf(R"(\p{L}\.?\s\d{1,2},?\s(19|20)\d\d\b(?![\s,]*\d))");
    static const auto enclosing = patternOf(R"(["“”\[\]{}])");
    const QString text = line.left(charactersJudged).toString().remove(date).replace(enclosing, " ");
    const std::vector<Entry> entries = entriesOf(text, {});
    return std::ranges::adjacent_find(entries, [](const Entry& one, const Entry& next) {
               return looksLikeAmount(one.text) && looksLikeAmount(next.text);
           }) != entries.end();
}

std::size_t firstDataLine(const std::vector<TextLine>& lines)
{
    if (startsLikeAmount(lines.front().text))
        return 0;
    const RecordShape shape(lines);
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
        const QStringView row = withoutName(lines[i].text);
        // "Week: 3" is a title if a header follows it.
        const bool named = row.size() < lines[i].text.size();
        if (startsLikeRow(row) && (!named || startsLikeAmount(lines[i + 1].text) || entriesOf(row, {}).size() > 1))
            return i;
        if (holdsList(lines[i].text) || marksMissingValue(lines[i].text) ||
            (shape.amountColumn > 0 && shape.fits(lines[i])) ||
            (i > 0 && shape.isUnderHeader(lines[i - 1], lines[i])))
            return i;
    }
    // With no amount anywhere, the first line under the heading is the one to blame.
    return shape.cells > 0 || startsLikeRow(withoutName(lines.back().text))
               ? lines.size() - 1
               : std::min<std::size_t>(1, lines.size() - 1);
}

void refuseIfTotal(const Entry& entry)
{
    for (const QStringView word : {QStringView(u"total"), {u"totals"}, {u"sum"}, {u"subtotal"}, {u"grand total"}}) {
        if (entry.text.startsWith(word, Qt::CaseInsensitive) &&
            (entry.text.size() == word.size() || !entry.text[word.size()].isLetter())) {
            throw Refusal(EntryScanner::tr("Line %1: %2 marks a total, which is not a coin. Remove that line.")
                              .arg(entry.line)
                              .arg(quoted(entry.text)));
        }
    }
}

} // namespace ws
