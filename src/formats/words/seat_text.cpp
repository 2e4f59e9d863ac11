#include "formats/words/seat_text.h"

#include "coins/game/size_limits.h"
#include "formats/refusal.h"

#include <QCoreApplication>

namespace ws {
namespace {

struct SeatText {
    Q_DECLARE_TR_FUNCTIONS(SeatText)
};

QString translated(const char* text)
{
    return QCoreApplication::translate("Strategy", text);
}

} // namespace

Seat readSeat(const QString& name)
{
    if (const auto seat = Seat::named(name.toLower().toStdString()))
        return *seat;
    throw Refusal(SeatText::tr("%1 is not a strategy. There are %2, where N is from 1 to %3.")
                      .arg(quoted(name), strategyNames(), QString::number(limits::lookaheadDepth)));
}

QString strategyNames()
{
    QStringList names;
    for (const StrategyKind* kind : strategyKinds())
        names << QString::fromStdString(std::string(kind->name) + (kind->usualDepth > 0 ? ":N" : ""));
    return names.join(u", ");
}

QString seatTitle(Seat seat)
{
    if (seat.human())
        return SeatText::tr("Human");
    return translated(seat.kind->title) + (seat.depth > 0 ? u' ' + QString::number(seat.depth) : QString());
}

QString seatChoice(Seat seat)
{
    return seat.human() ? seatTitle(seat)
                        : SeatText::tr("%1 – %2").arg(seatTitle({seat.kind}), translated(seat.kind->description));
}

QString seatObstacle(const Row& row, const Seats& seats, const Position& position)
{
    const std::optional<Seat> seat = blockedSeat(row, seats, position);
    return seat ? SeatText::tr("%1 can't play here. %2").arg(seatTitle(*seat), translated(seat->kind->requirement))
                : QString();
}

void requirePlayable(const Row& row, const Seats& seats, const Position& position)
{
    if (const QString obstacle = seatObstacle(row, seats, position); !obstacle.isEmpty())
        throw Refusal(obstacle);
}

} // namespace ws
