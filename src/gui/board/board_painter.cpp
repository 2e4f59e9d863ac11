#include "gui/board/board_painter.h"

#include "formats/words/amount_text.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"
#include "gui/board/coin_painter.h"

#include <QPainter>

namespace ws {

using namespace felt;

void BoardPainter::paintMarkings()
{
    if (state_.showsResult()) {
        paintResult();
    } else {
        paintSpeech(QColor(state_.hinted ? brass : chalk), headingText);
        paintRow();
    }
    paintRace();
    for (const Player player : bothPlayers)
        paintTray(player);
}

Picture BoardPainter::picture(BoardState state)
{
    state.endsOnCard = false;
    const QSizeF size(960, 640);
    return {size, [size, state, look = Look::forPrint()](QPainter& painter, const CancelToken&) {
                const BoardLayout layout(state, size);
                BoardPainter board(painter, state, layout, look);
                paintCloth(painter, look, layout.bounds, state.preview);
                board.paintMarkings();
                for (const Player player : bothPlayers)
                    look.write(painter, layout.trays[player].seat.adjusted(0.35 * layout.unit, 0, 0, 0),
                               seatTitle(state.seats[player]), softChalk(), bodyText * layout.unit, alignLeft);
                for (const CoinPlace& coin : layout.coins(state))
                    paintCoin(painter, look, CoinFace::of(*state.row, coin.index), coin.centre, coin.diameter);
            }};
}

void BoardPainter::paintTray(Player player)
{
    const BoardLayout::Tray& tray = layout_.trays[player];
    const bool lit = state_.lit == player;
    paintPanel(tray.whole, 0.7 * unit_, withAlpha(Qt::black, lit ? 0.36 : 0.24),
               lit ? QPen(colourOf(player), 0.12 * unit_) : QPen(Qt::NoPen));
    look_.write(painter_, tray.name, state_.style.name(player), colourOf(player), headingText * unit_, alignLeft,
                true);
    look_.write(painter_, tray.total, text(state_.position.totals[player]), QColor(chalk), totalText * unit_,
                alignRight, true);
    if (const int count = state_.position.coinCounts[player]; count > 0)
        look_.write(painter_, tray.count, tr("%Ln coin(s)", nullptr, count), softChalk(0.7), smallText * unit_,
                    alignRight);
}

void BoardPainter::paintSpeech(const QColor& headline, double size)
{
    const Speech& speech = state_.speech;
    look_.write(painter_, layout_.title, speech.title, softChalk(0.72), smallText * unit_);
    look_.write(painter_, layout_.headline, speech.headline, headline, size * unit_, Qt::AlignCenter, true);
    if (state_.troubled)
        paintPanel(layout_.detail.adjusted(-0.2 * unit_, -0.1 * unit_, 0.2 * unit_, 0.2 * unit_), 0.4 * unit_,
                   QColor(0x7d2420), QPen(QColor(0xff9d94), 1));
    look_.write(painter_, layout_.detail, speech.detail, softChalk(state_.troubled ? 1 : 0.88),
                (state_.showsResult() ? 1.1 : 1) * bodyText * unit_,
                Qt::AlignHCenter | Qt::TextWordWrap |
                    (state_.troubled || state_.showsResult() ? Qt::AlignVCenter : Qt::AlignTop));
}

/// Each player's share grows from an end of the bar towards the line that decides the game.
void BoardPainter::paintRace()
{
    const Row& row = *state_.row;
    QRectF bar(0, 0, layout_.race.width(), 0.5 * unit_);
    bar.moveCenter(layout_.race.center());
    paintPanel(bar, bar.height() / 2, withAlpha(Qt::black, 0.32));
    for (const Player player : bothPlayers) {
        const double share = row.total() <= 0 ? 0
                                              : static_cast<double>(state_.position.totals[player]) /
                                                    static_cast<double>(row.total());
        QRectF filled(bar.topLeft(), QSizeF(std::clamp(share, 0.0, 1.0) * bar.width(), bar.height()));
        if (player != state_.style.viewer())
            filled.moveRight(bar.right());
        paintPanel(filled, bar.height() / 2, colourOf(player));
        if (row.rules().info().lowerWins && share > 0.5) { // Crossing the line is what loses.
            const QRectF otherHalf =
                bar.translated((player == state_.style.viewer() ? 0.5 : -0.5) * bar.width(), 0);
            painter_.fillRect(filled & otherHalf, QColor(0xe5484d));
            painter_.fillRect(filled & otherHalf, QBrush(Qt::black, Qt::BDiagPattern));
        }
    }
    painter_.setPen(QPen(QColor(chalk), 0.12 * unit_, Qt::SolidLine, Qt::RoundCap));
    painter_.drawLine(bar.center() - QPointF(0, 0.55 * unit_), bar.center() + QPointF(0, 0.55 * unit_));

    const QRectF words = layout_.goal.adjusted(0, 0, 0, -0.3 * unit_);
    const QRectF under(bar.left(), words.top(), bar.width(), words.height());
    look_.write(painter_, under.adjusted(0.2 * bar.width(), 0, -0.2 * bar.width(), 0), Wording::goal(row),
                QColor(chalk), bodyText * unit_, Qt::AlignCenter, true);
    const Player viewer = state_.style.viewer();
    look_.write(painter_, under.adjusted(0, 0, -0.8 * bar.width(), 0), state_.style.name(viewer), colourOf(viewer),
                smallText * unit_, alignLeft);
    look_.write(painter_, under.adjusted(0.8 * bar.width(), 0, 0, 0), state_.style.name(other(viewer)),
                colourOf(other(viewer)), smallText * unit_, alignRight);
}

void BoardPainter::paintPanel(const QRectF& box, double radius, const QColor& fill, const QPen& border)
{
    painter_.setPen(border);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(box, radius, radius);
}

QString BoardPainter::text(Amount amount) const
{
    return amountText(amount, state_.row->unit());
}

} // namespace ws
