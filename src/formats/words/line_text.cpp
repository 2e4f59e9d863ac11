#include "formats/words/line_text.h"

#include "formats/refusal.h"

#include <QCoreApplication>

#include <algorithm>

namespace ws {
namespace {

struct LineText {
    Q_DECLARE_TR_FUNCTIONS(LineText)
};

constexpr QStringView moveLetters = u"HTChtc";

/// One move as it is written, in upper case.
struct Token {
    char16_t letter = 0;
    int number = 1;

    QString suffix() const { return number == 1 && letter != u'C' ? QString() : QString::number(number); }
    QString text() const { return QChar(letter) + suffix(); }
    bool operator==(const Token&) const = default;
};

Token tokenOf(const Take& take)
{
    switch (take.place) {
    case Take::Place::Anywhere: return {u'C', take.key() + 1};
    case Take::Place::Right:
    case Take::Place::Last: return {u'T'};
    case Take::Place::Left:
    case Take::Place::Front: break;
    }
    return {u'H', take.coins.size()};
}

Move moveFor(Token token, QStringView written, const Row& row, const Position& position)
{
    const int count = row.graph().moveCount(position.state);
    for (int number = 0; number < count; ++number) {
        const Take take = position.take(row, {number});
        if (token == tokenOf(take) || (take.place == Take::Place::Last && token == Token{u'H'}))
            return {number};
    }
    const auto text = [&](End end) { return tokenOf(position.take(row, position.moveAt(row, end))).text(); };
    const QString choices = count > 2 ? LineText::tr("%1 to %2") : LineText::tr("%1 or %2");
    throw Refusal(LineText::tr("Move %1 is %2, but under the rules %3 it must be %4.")
                      .arg(QString::number(position.moves + 1), quoted(written),
                           quoted(QString::fromStdString(row.rules().name())),
                           count == 1 ? text(End::Left) : choices.arg(text(End::Left), text(End::Right))));
}

} // namespace

QString lineText(const Row& row, Position from, std::span<const Move> line)
{
    QString text;
    text.reserve(std::ssize(line));
    bool upperCase = from.mover() == Player::First;
    for (const Move move : line) {
        const Take take = row.graph().take(from.state, move);
        const Token token = tokenOf(take);
        text += upperCase ? QChar(token.letter) : QChar(token.letter).toLower();
        text += token.suffix();
        from.state = take.next;
        upperCase = !upperCase;
    }
    return text;
}

Line readLine(QStringView text, const Row& row, Position from)
{
    const bool mixedCase = std::any_of(text.begin(), text.end(), [](QChar c) { return c.isUpper(); }) &&
                           std::any_of(text.begin(), text.end(), [](QChar c) { return c.isLower(); });
    Line line;
    for (text = text.trimmed(); !text.empty();) {
        const QChar letter = text.front();
        const QStringView written(
            text.begin(), std::find_if_not(text.begin() + 1, text.end(), [](QChar c) { return c.isDigit(); }));
        const int number = from.moves + 1;
        if (!moveLetters.contains(letter))
            throw Refusal(LineText::tr("Move %1 is %2, but a move is H (head) or T (tail).")
                              .arg(number)
                              .arg(quoted({&letter, 1})));
        if (mixedCase && letter.isUpper() != (from.mover() == Player::First))
            throw Refusal(LineText::tr("Move %1 has the wrong case: Player 1's moves are upper case and Player 2's "
                                       "lower. Is one missing?")
                              .arg(number));
        if (from.over())
            throw Refusal(LineText::tr("The line has more moves than the row has coins (%1).").arg(row.size()));
        const Token token{letter.toUpper().unicode(), written.size() > 1 ? written.sliced(1).toInt() : 1};
        line.push_back(moveFor(token, written, row, from));
        from = from.after(row, line.back());
        text = text.sliced(written.size()).trimmed();
    }
    return line;
}

bool startsLikeLine(QStringView text)
{
    return !text.empty() && moveLetters.contains(text.front());
}

QString endName(End end)
{
    return end == End::Left ? QStringLiteral("left") : QStringLiteral("right");
}

std::optional<End> endNamed(QStringView name)
{
    for (const End end : {End::Left, End::Right}) {
        if (name == endName(end))
            return end;
    }
    return std::nullopt;
}

} // namespace ws
