#include "formats/rows/decoration.h"

#include "formats/rows/heading.h"

#include <QRegularExpression>

#include <algorithm>

namespace ws {
namespace {

QRegularExpression linePattern(const char* pattern)
{
    return QRegularExpression(QStringLiteral("(*ANYCRLF)") + QString::fromUtf8(pattern),
                              QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

void blank(QString& text, qsizetype from, qsizetype to)
{
    std::replace_if(
        text.begin() + from, text.begin() + to, [](QChar c) { return !isLineEnd(c.unicode()); }, u' ');
}

/// Most long texts are only amounts, and need no pattern run over them.
bool onlyAmounts(QStringView text)
{
    return std::ranges::all_of(text,
                               [](QChar c) { return isDigit(c) || QStringView(u" \n,.-\r\t;£$€p").contains(c); });
}

/// As opposed to a title with a number in it.
bool holdsAmounts(const QString& text)
{
    static const auto start = linePattern(R"((^|[\[({=:])[\h"']*[^\s\d]?\d)");
    return start.match(text).hasMatch() || std::ranges::any_of(filledLines(text), holdsList, &TextLine::text);
}

/// As a problem's statement is, though it may have numbers in it.
bool isProse(const QString& text)
{
    static const auto bracketed = linePattern(R"([\[{]\S{0,2}\d|\d\S{0,2}[\]})])");
    return !bracketed.match(text).hasMatch() && std::ranges::none_of(filledLines(text), [](const TextLine& line) {
        return holdsList(line.text) || isAmount(withoutName(line.text).trimmed());
    });
}

void useNarrowForms(QString& text)
{
    constexpr QStringView wide = u"，、；：＝（）［］【】｛｝|";
    constexpr QStringView narrow = u",,;:=()[][]{}\t";
    for (qsizetype form = 0; form < wide.size(); ++form)
        text.replace(wide[form], narrow[form]);
}

void blankMarkup(QString& text)
{
    static const auto markup = linePattern(
        R"(^\h*(```|~~~)\w*\h*$|^\h*\|[-:|\h]*$|^\h*(>\h*)+(?![\])}>])|^\h*\||`|(?<!\d)\*\*|\*\*(?!\d)|\\(?=[{}]))"
        // A remark after the last amount, the "and" before it, and the full stop of its sentence.
        R"(|\d[pc¢]?,?\h+\K(#|//)\h.*|(^\h*|\d[^\s,]*[\h,]+)[^\s\d]?\d\S*\h+\K(and|&)(?=\h+[^\s\d]?\d\S*\h*$))"
        R"(|\d[pc¢]\K\.\h*$)");
    for (const QRegularExpressionMatch& match : markup.globalMatch(text))
        blank(text, match.capturedStart(), match.capturedEnd());
}

/// A comment that holds no list may be a title, so its mark stays unless every line has one.
void blankCommentMarks(QString& text)
{
    static const auto comment = linePattern(R"(^\h*(#+(?![a-z]+[/!?])|//+|/\*+|--\h|%|[*•]\h)(.*?)(\*/)?\h*$)");
    QList<QRegularExpressionMatch> comments;
    for (const QRegularExpressionMatch& match : comment.globalMatch(text))
        comments << match;
    const bool everyLine = !comments.isEmpty() && comments.size() == std::ssize(filledLines(text));
    for (const QRegularExpressionMatch& match : std::as_const(comments)) {
        if (everyLine || holdsList(match.capturedView(2))) {
            blank(text, match.capturedStart(1), match.capturedEnd(1));
            blank(text, match.capturedEnd(2), match.capturedEnd());
        }
    }
}

} // namespace

bool DecorationFilter::clean(QString& text)
{
    if (!inOutput_ && onlyAmounts(text)) {
        afterAmounts_ = afterAmounts_ || std::ranges::any_of(std::as_const(text), isDigit);
        return false;
    }
    const QString original = text;
    blankMarkup(text);
    useNarrowForms(text);
    blankParts(text);
    blankCommentMarks(text);
    return inOutput_ || text != original;
}

void DecorationFilter::blankParts(QString& text)
{
    static const auto label = linePattern(
        R"(^[#/\h]*(?<input>(sample\h|example\h|test\h)?(input(copy)?|examples?|case|输入|示例)\h?#?\d*\h*(:|$)))"
        R"(|(^[#/\h]*|\b)((sample\h|expected\h|example\h|your\h)?(output(copy)?|expected)\h?#?\d*\h*[:=]|answer\h*:))"
        R"(|^[#/\h]*((sample\h|expected\h|example\h|your\h)?(output(copy)?|expected)\h?#?\d*\h*$)|(输出\h*:))"
        R"(|^[#/\h]*(?<prose>(explanation|constraints|解释)\h*(:|$)))");

    qsizetype done = 0;
    qsizetype lastInput = 0;
    const auto passTo = [&](qsizetype end) {
        if (inOutput_)
            blank(text, done, end);
        else if (!afterAmounts_)
            afterAmounts_ = holdsAmounts(text.sliced(done, end - done));
        done = end;
    };
    for (const QRegularExpressionMatch& match : label.globalMatch(text)) {
        if (match.capturedStart() < done)
            continue;
        passTo(match.capturedStart());
        if (match.hasCaptured(u"input")) {
            inOutput_ = false;
            const bool afterProse = isProse(text.sliced(lastInput, done - lastInput));
            blank(text, afterProse ? lastInput : done, match.capturedEnd());
            lastInput = match.capturedEnd();
        } else if (afterAmounts_ && !inOutput_) {
            if (omitted_.isEmpty())
                omitted_ = match.captured().trimmed();
            // An answer on its label's line ends with that line.
            const auto* const after = text.cbegin() + match.capturedEnd();
            const QStringView rest(
                after, std::find_if(after, text.cend(), [](QChar c) { return isLineEnd(c.unicode()); }));
            const bool goesOn = match.hasCaptured(u"prose") || rest.trimmed().empty();
            inOutput_ = true;
            passTo(match.capturedEnd() + rest.size());
            inOutput_ = goesOn;
        }
    }
    passTo(text.size());
}

} // namespace ws
