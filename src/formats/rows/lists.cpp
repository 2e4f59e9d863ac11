#include "formats/rows/lists.h"

#include "formats/rows/heading.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws {
namespace {

constexpr QStringView openers = u"[({<";
constexpr QStringView closers = u"])}>";

const QChar* nextOf(QStringView characters, const QChar* from, const QChar* end)
{
    return std::find_first_of(from, end, characters.begin(), characters.end());
}

/// Words in code can be any length, and the scanner refuses a long one.
std::vector<Entry> leadingEntries(QStringView text)
{
    return entriesOf(text.left(EntryScanner::lookahead - 1), {});
}

QString leadOf(QStringView text, const FoundList& brackets)
{
    const QStringView before = QStringView(text.begin(), brackets.text.begin() - 1).right(100);
    const auto lineStart =
        std::find_if(before.rbegin(), before.rend(), [](QChar c) { return isLineEnd(c.unicode()); });
    return before.last(lineStart - before.rbegin()).trimmed().toString();
}

/// A slip after the first amount doesn't stop it being a list, so that the slip is refused and not passed over.
bool readsAsList(QStringView text, const FoundList& brackets)
{
    static const QRegularExpression maker(
        QStringLiteral(R"((range|rand\w*|linspace|repeat|fill|vector<.*>\s*\w*)$)"));
    const QString lead = leadOf(text, brackets);
    const bool describesList = brackets.closer == u')' ? maker.match(lead).hasMatch()
                                                       : lead.endsWith(u"vec!") && brackets.text.contains(u';');
    const auto numeric = [](const Entry& entry) {
        return isDigit(entry.text.front()) || looksLikeAmount(entry.text);
    };
    const std::vector<Entry> entries = leadingEntries(brackets.text);
    return !describesList && std::ranges::count_if(entries, numeric) >= 2 && numeric(entries.front());
}

/// An assigned list also counts where the model may be only a call's arguments.
bool readsAsOneCoin(QStringView text, const FoundList& brackets, const ListModel& model)
{
    const QString lead = leadOf(text, brackets);
    const bool likeModel =
        model.closer == u')' ? lead.endsWith(u'=') : brackets.closer == model.closer && lead == model.lead;
    return likeModel && isAmount(brackets.text.trimmed()) && !isOperand({}, {brackets.text.end(), text.end()});
}

/// The first pair of brackets with no others inside.
std::optional<FoundList> firstBrackets(QStringView text, bool complete)
{
    constexpr QStringView brackets = u"[({<])}>";
    for (const QChar* open = nextOf(openers, text.begin(), text.end()); open != text.end();) {
        const char16_t closer = closers[openers.indexOf(*open)].unicode();
        const QChar* close = nextOf(brackets, open + 1, text.end());
        if (close == text.end() ? !complete : *close == closer)
            return FoundList{{open + 1, close}, closer, close == text.end()};
        open = nextOf(openers, close, text.end());
    }
    return std::nullopt;
}

std::optional<FoundList> firstBareList(QStringView text)
{
    constexpr int shortestColumn = 3;
    const QChar* const origin = text.begin();
    EntryScanner scanner({}, 1);
    std::vector<Entry> run;
    const auto alongLine = [&] { return run.size() > 1 && run[0].line == run[1].line; };
    while (const std::optional<Entry> entry = scanner.next(text, 0)) {
        const bool amount = looksLikeAmount(entry->text);
        const bool sameLine = !run.empty() && entry->line == run.back().line;
        if (amount && sameLine && !alongLine())
            run = {run.back()};
        const bool underneath = !run.empty() && !sameLine && !alongLine() && run.back().column == 0;
        if (!amount || !(sameLine || underneath)) {
            if (alongLine() || run.size() >= shortestColumn)
                break;
            run.clear();
        }
        if (amount)
            run.push_back(*entry);
    }
    if (!alongLine() && run.size() < shortestColumn)
        return std::nullopt;
    // Quotes round the first and last entry belong to the list.
    const auto quote = [](const QChar* at) { return QStringView(u"\"'“”‘’").contains(*at) ? 1 : 0; };
    const bool quoted = run.back().text.end() != text.end() && quote(run.back().text.end()) == 1;
    const int margin =
        quoted && run.front().text.begin() != origin && quote(run.front().text.begin() - 1) == 1 ? 1 : 0;
    return FoundList{{run.front().text.begin() - margin, run.back().text.end() + margin}};
}

/// Another line has as many cells as the list's own, with an amount where the list is not.
bool isNoteInTable(QStringView text, const FoundList& list)
{
    const std::vector<TextLine> lines = filledLines(text);
    const auto own =
        std::ranges::find_if(lines, [&](const TextLine& line) { return line.text.end() > list.text.begin(); });
    if (own == lines.end() || own->text.end() < list.text.end())
        return false;
    return std::ranges::any_of(QStringView(u"\t;,"), [&](QChar delimiter) {
        const qsizetype delimiters = own->text.count(delimiter) - list.text.count(delimiter);
        return delimiters > 0 && std::ranges::any_of(lines, [&](const TextLine& line) {
                   return line.text.count(delimiter) == delimiters &&
                          nextOf(openers, line.text.begin(), line.text.end()) == line.text.end() &&
                          std::ranges::any_of(
                              entriesOf(line.text.left(EntryScanner::lookahead - 1), {delimiter.unicode()}),
                              isAmount, &Entry::text);
               });
    });
}

} // namespace

std::optional<FoundList> firstListIn(QStringView text, bool complete, const ListModel& model)
{
    for (;;) {
        const std::optional<FoundList> brackets = firstBrackets(text, complete);
        if (std::optional<FoundList> bare =
                firstBareList(brackets ? QStringView(text.begin(), brackets->text.begin() - 1) : text)) {
            bare->cut = !complete && QStringView(bare->text.end(), text.end()).trimmed().size() <= 1;
            return bare;
        }
        if (!brackets || readsAsList(text, *brackets) || readsAsOneCoin(text, *brackets, model))
            return brackets;
        text = {brackets->text.end(), text.end()};
    }
}

std::optional<ListModel> listModelOf(QStringView text, bool complete)
{
    for (QStringView rest = text; const std::optional<FoundList> brackets = firstBrackets(rest, complete);) {
        if (readsAsList(text, *brackets))
            return isNoteInTable(text, *brackets)
                       ? std::nullopt
                       : std::optional(ListModel{leadOf(text, *brackets), brackets->closer});
        rest = {brackets->text.end(), rest.end()};
    }
    return std::nullopt;
}

bool isOperand(QStringView before, QStringView after)
{
    static const QRegularExpression leading(QStringLiteral(R"([\w\])]\h*[*+]\h*\[$)"));
    static const QRegularExpression trailing(QStringLiteral(R"(^\]\h*[*+]\h*[\w(\[])"));
    return leading.match(before.right(20).toString()).hasMatch() ||
           trailing.match(after.left(20).toString()).hasMatch();
}

std::optional<qint64> countBefore(QStringView text)
{
    static const QRegularExpression count(QStringLiteral(R"((?:\bn\s*[=:]\s*(\d{1,9})\b|^\s*(\d{1,9})\h*\R)\D*$)"),
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = count.match(text.right(EntryScanner::lookahead).toString());
    return match.hasMatch() ? std::optional(match.captured(match.lastCapturedIndex()).toLongLong()) : std::nullopt;
}

} // namespace ws
