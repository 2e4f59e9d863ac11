#include "gui/table/table_painter.h"

#include "control/analysis/table_model.h"
#include "formats/refusal.h"
#include "formats/words/amount_text.h"
#include "formats/words/rules_text.h"
#include "study/coins/recurrence.h"

#include <QCoreApplication>
#include <QPainter>

namespace ws {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};

void paintBestEnds(QPainter& painter, const Look& look, const QRectF& box, const StateTable& table, State cell)
{
    const double size = std::min(0.3 * look.em, box.width() / 9);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.text);
    const GameGraph& graph = table.row().graph();
    for (const Move move : {Move{0}, Move{graph.moveCount(cell) - 1}}) {
        const Take::Place place = graph.take(cell, move).place;
        if ((place != Take::Place::Left && place != Take::Place::Right) || !table.isBest(cell, move))
            continue;
        const double inwards = place == Take::Place::Left ? 1 : -1;
        const QPointF tip((place == Take::Place::Left ? box.left() : box.right()) + inwards * 4,
                          box.bottom() - size - 3.5);
        painter.drawPolygon(
            QPolygonF({tip, tip + QPointF(1.5 * inwards, -1) * size, tip + QPointF(1.5 * inwards, 1) * size}));
    }
}

} // namespace

QSize smallestCell(const StateTable& table, const Look& look)
{
    const QFontMetrics metrics(look.font(look.em));
    const auto width = [&](Amount amount) {
        return metrics.horizontalAdvance(amountText(withAllDecimals(amount), table.row().unit()));
    };
    const int heading =
        metrics.horizontalAdvance(Recurrence::heading(table, Qt::Horizontal, table.columns().size() - 1).index);
    return {std::max({width(table.lowest()), width(table.highest()), heading}) + qRound(0.8 * look.em),
            qRound(2.9 * look.em)};
}

void paintCell(QPainter& painter, const Look& look, const QRectF& box, const MarkedTable& marked, State cell)
{
    const StateTable& table = *marked.table;
    const QRectF tile = box.adjusted(1, 1, -1, -1);
    const auto outline = [&](const QPen& pen) {
        const double inset = pen.widthF() / 2;
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(tile.adjusted(inset, inset, -inset, -inset), 3, 3);
    };
    const double range = std::max(1.0, static_cast<double>(table.highest() - table.lowest()));
    const double heat = static_cast<double>(table.collects(cell) - table.lowest()) / range;
    painter.fillRect(tile, look.tint(QColor(look.dark ? 0x16857a : 0x2fb5a3), 0.1 + 0.7 * heat));
    if (marked.onPath(cell)) {
        const QRectF bar(tile.topLeft(), QSizeF(tile.width(), 0.42 * look.em));
        painter.fillRect(bar, look.played);
        painter.fillRect(QRectF(bar.bottomLeft(), QSizeF(bar.width(), 1)),
                         look.text); // It must show in greyscale too.
    }
    if (cell == marked.selected)
        outline(QPen(look.accent, 3));
    else if (marked.feedsSelected(cell))
        outline(QPen(look.accent, 2, Qt::DotLine));
    paintBestEnds(painter, look, tile, table, cell);
    look.write(painter, tile.adjusted(2, 0, -2, -0.25 * look.em),
               amountText(table.collects(cell), table.row().unit()), look.text,
               std::min(1.4 * look.em, std::max(look.em, 0.3 * box.height())), Qt::AlignCenter,
               cell == marked.selected);
}

Picture tablePicture(const MarkedTable& marked)
{
    const int coins = marked.table->rows().size();
    const int columns = marked.table->columns().size();
    if (coins > limits::picturedTableCoins)
        throw Refusal(TableText::tr("A picture of the table holds at most %n coin(s). Export it as CSV.", nullptr,
                                    limits::picturedTableCoins));

    const Look look = Look::forPrint();
    const QSizeF cell = smallestCell(*marked.table, look) + QSize(14, 6);
    const QSizeF grid(cell.width() * (columns + 1), cell.height() * (coins + 1));
    const QSizeF size(std::max(grid.width(), 22 * look.em) + look.em, grid.height() + 4 * look.em);
    return {size, [=](QPainter& painter, const CancelToken& token) {
                const auto box = [&](int row, int column) {
                    return QRectF({(column + 1) * cell.width(), (row + 1) * cell.height()}, cell);
                };
                const StateTable& table = *marked.table;
                const auto writeHeading = [&](const QRectF& place, Qt::Orientation orientation, int section) {
                    look.write(painter, place, TableModel::heading(table, orientation, section), look.faint,
                               0.9 * look.em, Qt::AlignCenter | Qt::TextWordWrap, true);
                };
                for (int column = 0; column < columns; ++column)
                    writeHeading(box(-1, column), Qt::Horizontal, column);
                for (int row = 0; row < coins; ++row) {
                    token.advance(row, coins);
                    writeHeading(box(row, -1), Qt::Vertical, row);
                    for (int column = 0; column < columns; ++column) {
                        if (const std::optional<State> state = table.stateAt(row, column))
                            paintCell(painter, look, box(row, column), marked, *state);
                    }
                }
                look.write(painter, {look.em, grid.height(), size.width() - 2 * look.em, 4 * look.em},
                           TableText::tr("%1. %2").arg(rulesTitle(table.row().rules()),
                                                       TableModel::legend(table.row().rules())),
                           look.faint, 0.9 * look.em, Qt::AlignVCenter | Qt::TextWordWrap);
            }};
}

} // namespace ws
