#include "gui/table/table_painter.h"

#include "formats/refusal.h"
#include "formats/words/amount_text.h"

#include <QCoreApplication>
#include <QPainter>

namespace ws {
namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};

void paintBestEnds(QPainter& painter, const Look& look, const QRectF& box, const StretchTable& table, Stretch cell)
{
    const double size = std::min(0.3 * look.em, box.width() / 9);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.text);
    for (const End end : bothEnds) {
        if (cell.size() == 1 || !table.isBest(cell, end))
            continue;
        const double inwards = end == End::Left ? 1 : -1;
        const QPointF tip((end == End::Left ? box.left() : box.right()) + inwards * 4, box.bottom() - size - 3.5);
        painter.drawPolygon(
            QPolygonF({tip, tip + QPointF(1.5 * inwards, -1) * size, tip + QPointF(1.5 * inwards, 1) * size}));
    }
}

} // namespace

QSize smallestCell(const StretchTable& table, const Look& look)
{
    const QFontMetrics metrics(look.font(look.em));
    const auto width = [&](Amount amount) {
        return metrics.horizontalAdvance(amountText(amount | 1, table.row().unit()));
    };
    return {std::max({width(table.lowest()), width(table.highest()), qRound(2 * look.em)}) + qRound(0.8 * look.em),
            qRound(2.5 * look.em)};
}

void paintCell(QPainter& painter, const Look& look, const QRectF& box, const MarkedTable& marked, Stretch cell)
{
    if (cell.size() <= 0)
        return;
    const StretchTable& table = *marked.table;
    const QRectF tile = box.adjusted(1, 1, -1, -1);
    const auto outline = [&](const QPen& pen, const QBrush& fill = Qt::NoBrush) {
        const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawRoundedRect(tile.adjusted(inset, inset, -inset, -inset), 3, 3);
    };
    if (!marked.isFilled(cell)) {
        outline(QPen(look.line));
        return;
    }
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

QString tableLegend()
{
    return TableText::tr("What the mover collects from the stretch that runs from the row's coin to the column's. "
                         "Arrows: the best end. Gold bars: this game's path.");
}

Picture tablePicture(const MarkedTable& marked)
{
    constexpr int mostCoins = TableController::mostCoinsPictured;
    const Look look = Look::forPrint();
    const int coins = marked.table->whole().size();
    const QSizeF cell = smallestCell(*marked.table, look) + QSize(14, 6);
    const QSizeF grid = cell * (std::min(coins, mostCoins) + 1);
    const QSizeF size(std::max(grid.width(), 22 * look.em) + look.em, grid.height() + 4 * look.em);
    return {size, [=](QPainter& painter, const CancelToken& token) {
                if (coins > mostCoins)
                    throw Refusal(TableText::tr(
                        "A picture of the table holds at most %n coin(s). Export it as CSV.", nullptr, mostCoins));
                const auto box = [&](int row, int column) {
                    return QRectF({(column + 1) * cell.width(), (row + 1) * cell.height()}, cell);
                };
                const Row& row = marked.table->row();
                for (int first = 0; first < coins; ++first) {
                    token.advance(first, coins);
                    const QString coin = amountText(row[marked.table->whole().begin + first], row.unit());
                    for (const QRectF& header : {box(first, -1), box(-1, first)})
                        look.write(painter, header, coin, look.faint, look.em, Qt::AlignCenter, true);
                    for (int last = first; last < coins; ++last)
                        paintCell(painter, look, box(first, last), marked, marked.stretchAt(first, last));
                }
                look.write(painter, {look.em, grid.height(), size.width() - 2 * look.em, 4 * look.em},
                           tableLegend(), look.faint, 0.9 * look.em, Qt::AlignVCenter | Qt::TextWordWrap);
            }};
}

} // namespace ws
