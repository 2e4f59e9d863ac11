#include "cli/report.h"

#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"
#include "formats/words/move_text.h"
#include "formats/words/value_style.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ws::cli {

Report::Report(int coins, Unit unit) : unit_(unit)
{
    json_[u"coins"] = coins;
    json_[u"currency"] = unit.currency == Currency::None ? QJsonValue() : currencyCode(unit.currency);
}

void Report::addSolution(const GameGraph& graph, const MoveValues& values, Amount total)
{
    lines_ << tr("Coins:    %1").arg(graph.coins);
    addTotals(values.best(), total - values.best());
    QStringList best;
    for (const Move move : values.bestMoves())
        best << MoveText::names(graph.take(graph.opening(), move));
    json_[u"best"] = QJsonArray::fromStringList(best);
    lines_ << tr("Best:     %1").arg(best.join(tr(" or ")));
}

void Report::addLine(const Row& row, const Line& line)
{
    const QString text = lineText(row, line);
    json_[u"line"] = text;
    lines_ << tr("Line:     %1").arg(text);
}

void Report::addGame(const Row& row, const Line& line)
{
    const QString form = tr("%1. %2 takes %3");
    Position position = Position::start(row);
    for (const Move move : line) {
        lines_ << form.arg(QString::number(position.moves + 1), ValueStyle().name(position.mover()),
                           MoveText::report(row, position.take(row, move)));
        position = position.after(row, move);
    }
    addTotals(position.totals[Player::First], position.totals[Player::Second]);
    addLine(row, line);
}

void Report::addReview(const Row& row, const Line& line, const std::vector<ReviewedMove>& moves)
{
    const qsizetype firstLine = lines_.size();
    addGame(row, line);
    QJsonArray losses;
    for (const ReviewedMove& move : moves) {
        if (move.loss > 0)
            lines_[firstLine + move.before.moves] += ": " + MoveText::cost(row, move);
        losses.append(decimalText(move.loss, unit_));
    }
    json_[u"losses"] = losses;
}

QString Report::text(bool asJson) const
{
    return asJson ? QString::fromUtf8(QJsonDocument(json_).toJson(QJsonDocument::Compact)) : lines_.join(u'\n');
}

void Report::addTotals(Amount first, Amount second)
{
    json_[u"first"] = decimalText(first, unit_);
    json_[u"second"] = decimalText(second, unit_);
    json_[u"margin"] = decimalText(first - second, unit_);
    lines_ << tr("Player 1: %1").arg(amountText(first, unit_)) << tr("Player 2: %1").arg(amountText(second, unit_))
           << tr("Margin:   %1").arg(signedAmountText(first - second, unit_));
}

} // namespace ws::cli
