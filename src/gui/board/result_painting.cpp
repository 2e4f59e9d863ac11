#include "gui/board/board_painter.h"

#include <QPainter>

namespace ws {

using namespace felt;

/// A win is gold and strewn with confetti, a draw is plain chalk, and a loss is quiet, in the winner's colour.
void BoardPainter::paintResult()
{
    const Player viewer = state_.style.viewer();
    const Outcome outcome = outcomeFor(viewer, *state_.row, state_.position.totals[Player::First]);
    const Player winner = outcome == Outcome::Win ? viewer : other(viewer);
    const bool celebrates = outcome != Outcome::Draw && state_.seats[winner].human();
    QColor colour = outcome == Outcome::Draw ? QColor(chalk) : colourOf(winner);
    if (celebrates) {
        colour = QColor(brass);
        paintConfetti();
    }
    const QColor fill(celebrates ? 0x12452f : 0x16262a);
    paintPanel(layout_.card, unit_, withAlpha(fill, 0.94),
               QPen(withAlpha(colour, celebrates ? 1 : 0.45), (celebrates ? 0.16 : 0.07) * unit_));
    paintSpeech(colour, celebrates ? 2.3 : 1.7);
    if (state_.stars)
        paintStars();
}

void BoardPainter::paintConfetti()
{
    constexpr int pieces = 150;
    constexpr std::array<QRgb, 5> colours{brass, 0x9cc6ff, 0xffb27a, chalk, 0xf7a8d0};
    const double margin = layout_.trays[Player::First].whole.height() + unit_;
    const QRectF area = layout_.bounds.adjusted(0, margin, 0, -margin);
    Random random(state_.row->size());
    const auto share = [&] { return static_cast<double>(random.between(0, 1000)) / 1000; };
    painter_.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieces; ++piece) {
        painter_.save();
        const double x = share();
        painter_.translate(area.left() + x * area.width(), area.top() + share() * area.height());
        painter_.rotate(180 * share());
        painter_.setBrush(withAlpha(QColor(colours[piece % colours.size()]), 0.45 + 0.55 * share()));
        painter_.drawRect(QRectF(0, 0, (0.3 + 0.4 * share()) * unit_, 0.22 * unit_));
        painter_.restore();
    }
}

void BoardPainter::paintStars()
{
    const Stars& stars = *state_.stars;
    const std::array earned{std::pair(stars.won, tr("Won")), std::pair(stars.unaided, tr("Unaided")),
                            std::pair(stars.bestTotal, tr("Best total"))};
    QRectF box(layout_.stars.center().x() - 7.5 * unit_, layout_.stars.top(), 5 * unit_, 2 * unit_);
    for (const auto& [got, name] : earned) {
        look_.write(painter_, box, got ? "★" : "☆", got ? QColor(brass) : softChalk(0.45), 2 * unit_);
        look_.write(painter_, {box.bottomLeft(), QSizeF(box.width(), unit_)}, name, softChalk(got ? 1 : 0.6),
                    smallText * unit_);
        box.translate(box.width(), 0);
    }
}

} // namespace ws
