#include "control/learn/puzzles.h"

#include "coins/dealing/ladder.h"
#include "coins/dealing/row_search.h"
#include "control/fresh_seed.h"
#include "formats/refusal.h"

#include <QRegularExpression>

namespace ws {
namespace {

constexpr QStringView gradeLetters = u"EMH";

QRegularExpressionMatch matchCode(const QString& text)
{
    static const QRegularExpression form(QStringLiteral(R"(^([EMH])[-–\s]*(\d{1,18})$)"));
    return form.match(text.trimmed().toUpper());
}

} // namespace

QString Puzzles::readName(const QString& typed)
{
    if (const QRegularExpressionMatch code = matchCode(typed); code.hasMatch())
        return code.captured(1) + u'-' + code.captured(2);
    QString name = typed.trimmed().toLower();
    if (!Level::named(name.toStdString()))
        throw Refusal(
            tr("%1 is not a puzzle code. A code is E, M or H and a number, such as M-4711.").arg(quoted(typed)));
    return name;
}

Game Puzzles::gameOf(const QString& name, const CancelToken& token)
{
    Billing billing{.dealt = true, .puzzle = readName(name).toStdString()};
    if (const std::optional<Level> level = Level::named(billing.puzzle)) {
        const Level::Dealt deal = level->deal(token);
        billing.grade = deal.grade;
        Seats seats;
        seats[other(deal.seat)] = Seat::of(strategies::perfect);
        return {.history = History(deal.row), .seats = seats, .billing = billing};
    }
    const QRegularExpressionMatch code = matchCode(name);
    billing.grade = static_cast<Grade>(gradeLetters.indexOf(code.capturedView(1)));
    return {.history = History(findPuzzle(*billing.grade, code.capturedView(2).toULongLong(), token)),
            .billing = billing};
}

QString Puzzles::nameAfter(const QString& name)
{
    if (isCode(name))
        return name.front() + QStringLiteral("-%1").arg(freshSeed());
    const std::optional<Level> level = Level::named(name.toStdString());
    return QString::fromStdString((level ? level->next() : Level()).name());
}

QString Puzzles::title(const QString& name)
{
    const std::optional<Level> level = Level::named(name.toStdString());
    return level ? tr("Level %1").arg(level->number) : tr("Puzzle %1").arg(name.left(24));
}

bool Puzzles::isCode(const QString& name)
{
    return matchCode(name).hasMatch();
}

} // namespace ws
