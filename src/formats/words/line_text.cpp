#include "formats/words/line_text.h"

#include "formats/refusal.h"

#include <QCoreApplication>

#include <algorithm>

namespace ws {
namespace {
struct LineText {
    Q_DECLARE_TR_FUNCTIONS(LineText)
};
} // namespace

QString lineText(std::span<const End> line)
{
    QString text;
    text.reserve(std::ssize(line));
    for (const End end : line)
        text += QStringView(end == End::Left ? u"Hh" : u"Tt")[text.size() % 2];
    return text;
}

Line readLine(QStringView text, const Row& row)
{
    const bool mixedCase = std::any_of(text.begin(), text.end(), [](QChar c) { return c.isUpper(); }) &&
                           std::any_of(text.begin(), text.end(), [](QChar c) { return c.isLower(); });
    Line line;
    for (const QChar letter : text) {
        if (letter.isSpace())
            continue;
        const auto number = std::ssize(line) + 1;
        if (!QStringView(u"HhTt").contains(letter))
            throw Refusal(LineText::tr("Move %1 is %2, but a move is H (head) or T (tail).")
                              .arg(number)
                              .arg(quoted({&letter, 1})));
        if (mixedCase && letter.isUpper() != (number % 2 == 1))
            throw Refusal(LineText::tr("Move %1 has the wrong case: Player 1's moves are upper case and Player 2's "
                                       "lower. Is one missing?")
                              .arg(number));
        if (number > row.size())
            throw Refusal(LineText::tr("The line has more moves than the row has coins (%1).").arg(row.size()));
        line.push_back(letter.toUpper() == u'H' && number < row.size() ? End::Left : End::Right);
    }
    return line;
}

QString endName(End end)
{
    return end == End::Left ? QStringLiteral("left") : QStringLiteral("right");
}

std::optional<End> endNamed(QStringView name)
{
    for (const End end : bothEnds) {
        if (name == endName(end))
            return end;
    }
    return std::nullopt;
}

} // namespace ws
