#include "formats/words/move_text.h"

#include "formats/words/amount_text.h"

namespace ws {

using enum Take::Place;

QString MoveText::phrase(const Row& row, const Take& take)
{
    const QString amount = amountText(row.sum(take.coins), row.unit());
    if (take.coins.size() > 1)
        return tr("first %1 coins (%2)").arg(QString::number(take.coins.size()), amount);
    if (row.rules().info().circular && (take.place == Left || take.place == Right))
        return (take.place == Left ? tr("clockwise %1") : tr("anticlockwise %1")).arg(amount);
    switch (take.place) {
    case Anywhere: return tr("%1 at place %2").arg(amount, QString::number(take.key() + 1));
    case Right: return tr("right %1").arg(amount);
    case Last: return tr("last %1").arg(amount);
    case Left:
    case Front: break;
    }
    return tr("left %1").arg(amount);
}

QString MoveText::report(const Row& row, const Take& take)
{
    const QString amount = amountText(row.sum(take.coins), row.unit());
    if (take.coins.size() > 1)
        return tr("%1 in %2 coins from the left").arg(amount, QString::number(take.coins.size()));
    if (take.place == Anywhere)
        return tr("%1 from place %2").arg(amount, QString::number(take.key() + 1));
    return (take.place == Right || take.place == Last ? tr("%1 from the right") : tr("%1 from the left"))
        .arg(amount);
}

QString MoveText::subject(const Take& take)
{
    switch (take.place) {
    case Anywhere: return tr("Coin %1").arg(take.key() + 1);
    case Front: return tr("Taking %1").arg(take.coins.size());
    case Right: return tr("Right");
    case Last: return tr("The last coin");
    case Left: break;
    }
    return tr("Left");
}

QStringList MoveText::names(const Take& take)
{
    switch (take.place) {
    case Anywhere: return {QStringLiteral("coin %1").arg(take.key() + 1)};
    case Front: return {QString(take.coins.size() == 1 ? "%1 coin" : "%1 coins").arg(take.coins.size())};
    case Right: return {"right"};
    case Last: return {"left", "right"};
    case Left: break;
    }
    return {"left"};
}

QString MoveText::verdict(Rules rules, Verdict verdict)
{
    switch (verdict) {
    case Verdict::LeftMoney:
        return rules.info().lowerWins ? tr("Took more than needed") : tr("Left money on the table");
    case Verdict::ThrewAwayDraw: return tr("Threw away the draw");
    case Verdict::ThrewAwayWin: return tr("Threw away the win");
    case Verdict::Best: break;
    }
    return tr("Best move");
}

QString MoveText::cost(const Row& row, const ReviewedMove& move)
{
    const QString loss = amountText(move.loss, row.unit());
    switch (move.verdict) {
    case Verdict::LeftMoney:
        return (row.rules().info().lowerWins ? tr("takes on %1 more than needed") : tr("leaves %1 on the table"))
            .arg(loss);
    case Verdict::ThrewAwayDraw: return tr("costs %1 and the draw").arg(loss);
    case Verdict::ThrewAwayWin: return tr("costs %1 and the win").arg(loss);
    case Verdict::Best: break;
    }
    return {};
}

} // namespace ws
