#include "gui/board/board_painter.h"

#include "formats/refusal.h"
#include "formats/words/amount_text.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"
#include "gui/board/coin_painter.h"

#include <QPainter>

namespace ws {
namespace {

constexpr int alignLeft = Qt::AlignLeft | Qt::AlignVCenter;

QColor softChalk(double alpha = 0.78)
{
    return withAlpha(QColor(BoardPainter::chalk), alpha);
}

} // namespace

void BoardPainter::paintFelt()
{
    const QRectF& bounds = layout_.bounds;
    QRadialGradient light(layout_.row.center(), 0.62 * std::hypot(bounds.width(), bounds.height()));
    // A preview is on another cloth, so that it can't be taken for the game.
    const auto [centre, edge] = state_.preview ? std::pair(0x4b5688, 0x20243f) : std::pair(0x237a59, 0x0b3529);
    light.setColorAt(0, QColor(centre).darker(look_.dark ? 135 : 100));
    light.setColorAt(1, QColor(edge).darker(look_.dark ? 150 : 100));
    painter_.fillRect(bounds, light);
}

void BoardPainter::paintMarkings()
{
    for (const Player player : bothPlayers)
        paintTray(player);
    if (state_.position.over() && !state_.marked) {
        paintResult();
        return;
    }
    paintValue();
    paintEmptyPlaces();
    paintGap();
    paintParitySets();
    if (state_.marked)
        paintMarkedStretch();
    else
        paintEndTags();
    look_.write(painter_, layout_.message, state_.message, QColor(chalk), 0.86 * unit_,
                Qt::AlignCenter | Qt::TextWordWrap);
}

Picture BoardPainter::picture(const BoardState& state)
{
    const QSizeF size(960, 540);
    return {size, [=, look = Look::forPrint()](QPainter& painter, const CancelToken&) {
                const BoardLayout layout(state, size, look.em);
                BoardPainter board(painter, state, layout, look);
                board.paintFelt();
                board.paintMarkings();
                for (const Player player : bothPlayers)
                    look.write(painter, layout.trays[player].seat, seatTitle(state.seats[player]), QColor(chalk),
                               0.8 * layout.unit, alignLeft);
                for (const CoinPlace& coin : layout.coins(*state.row, state.position.stretch))
                    paintCoin(painter, look, (*state.row)[coin.index], state.row->unit(), coin.centre,
                              coin.diameter);
            }};
}

void BoardPainter::paintTray(Player player)
{
    const BoardLayout::Tray& tray = layout_.trays[player];
    const bool toMove = !state_.position.over() && state_.position.mover() == player;
    paintPanel(tray.whole, 0.7 * unit_, withAlpha(Qt::black, 0.3),
               toMove ? QPen(QColor(brass), 0.11 * unit_) : QPen(softChalk(0.14), 1));
    if (toMove) {
        const QPointF tip(tray.whole.left() + 0.5 * unit_, tray.name.center().y());
        painter_.setBrush(QColor(brass));
        painter_.drawPolygon(QPolygonF({tip, tip + QPointF(-0.5, -0.4) * unit_, tip + QPointF(-0.5, 0.4) * unit_}));
    }
    look_.write(painter_, tray.name, Wording::player(player), QColor(toMove ? brass : chalk), unit_, alignLeft,
                true);
    look_.write(painter_, tray.description, seatDescription(state_.seats[player]), softChalk(), 0.72 * unit_,
                alignLeft);
    look_.write(painter_, tray.total, text(state_.position.totals[player]), QColor(chalk), 1.7 * unit_,
                Qt::AlignRight | Qt::AlignVCenter, true);
}

void BoardPainter::paintValue()
{
    if (!state_.style.answers || !state_.value)
        return;
    const QString value = state_.style.text(*state_.row, *state_.value);
    const QString words =
        (state_.style.margin ? tr("Best play: Player 1 ends at %1") : tr("Best play: Player 1 ends with %1"))
            .arg(value);
    const double width = QFontMetricsF(look_.font(0.8 * unit_)).horizontalAdvance(words) + 2 * unit_;
    QRectF pill(0, 0, std::min(width, layout_.row.width()), layout_.value.height());
    pill.moveCenter(layout_.value.center());
    paintPanel(pill, pill.height() / 2, withAlpha(Qt::black, 0.22));
    look_.write(painter_, pill, words, softChalk(0.92), 0.8 * unit_);
}

void BoardPainter::paintEmptyPlaces()
{
    for (const CoinPlace& place : layout_.places) {
        if (state_.row->holds(state_.position.stretch, place.index))
            continue;
        const double inset = 0.06 * place.diameter;
        const QRectF hollow = place.rect().adjusted(inset, inset, -inset, -inset);
        paintPanel(hollow, hollow.width() / 2, withAlpha(Qt::black, 0.1), QPen(softChalk(0.2), 1, Qt::DashLine));
        look_.write(painter_, hollow.adjusted(inset, 0, -inset, 0), text((*state_.row)[place.index]),
                    softChalk(state_.marked ? 0.8 : 0.3), 0.26 * place.diameter);
    }
}

void BoardPainter::paintGap()
{
    if (layout_.coinsInGap == 0)
        return;
    QRectF pill(0, 0, layout_.gap.width() - 0.6 * unit_, 2.5 * unit_);
    pill.moveCenter(layout_.gap.center());
    paintPanel(pill, 0.6 * unit_, withAlpha(Qt::black, 0.18), QPen(softChalk(0.35), 1, Qt::DashLine));
    look_.write(painter_, pill, tr("%Ln\nmore coin(s)", nullptr, layout_.coinsInGap), softChalk(0.92), 0.75 * unit_,
                Qt::AlignCenter | Qt::TextWordWrap);
}

void BoardPainter::paintParitySets()
{
    if (!state_.paritySets)
        return;
    const std::array<QString, 2> signs{"●", "◇"};
    const auto colour = [&](int set) { return QColor(set == state_.paritySets->larger ? brass : chalk); };
    for (const CoinPlace& place : layout_.places) {
        const QRectF above(place.centre.x() - unit_, place.rect().top() - 1.3 * unit_, 2 * unit_, unit_);
        if (const int set = paritySetOf(place.index); state_.position.stretch.contains(place.index))
            look_.write(painter_, above, signs[set], colour(set), 0.85 * unit_);
    }
    const std::array names{tr("%1 Odd places: %2"), tr("%1 Even places: %2")};
    for (const int set : {0, 1}) {
        const double width = 0.29 * layout_.row.width();
        const QRectF box(set == 0 ? layout_.row.left() : layout_.row.right() - width, layout_.value.top(), width,
                         layout_.value.height());
        look_.write(painter_, box, names[set].arg(signs[set], text(state_.paritySets->sums[set])), colour(set),
                    0.8 * unit_, Qt::AlignVCenter | (set == 0 ? Qt::AlignLeft : Qt::AlignRight),
                    set == state_.paritySets->larger);
    }
}

void BoardPainter::paintMarkedStretch()
{
    const auto spanOf = [&](int index) {
        if (const CoinPlace* place = layout_.placeOf(state_.row->placeOf(index)))
            return place->rect();
        if (state_.position.stretch.contains(index))
            return layout_.gap;
        return QRectF(index < state_.position.stretch.begin ? layout_.row.topLeft() : layout_.row.topRight(),
                      QSizeF());
    };
    const Stretch marked = *state_.marked;
    const QRectF box(QPointF(spanOf(marked.begin).left() - 0.2 * unit_, layout_.row.top() - 0.1 * unit_),
                     QPointF(spanOf(marked.end - 1).right() + 0.2 * unit_, layout_.row.bottom() + 0.3 * unit_));
    paintPanel(box, 0.7 * unit_, softChalk(0.13), QPen(QColor(0xdcc8ff), 0.12 * unit_));
    const double half = 5 * unit_;
    const double middle = std::clamp(box.center().x(), half, layout_.bounds.right() - half);
    const QString name = Wording::stretch(*state_.row, marked);
    look_.write(painter_, {middle - half, box.bottom(), 2 * half, 1.5 * unit_}, name, QColor(chalk), 0.8 * unit_);
}

void BoardPainter::paintEndTags()
{
    if (state_.preview || (!state_.hint && !state_.seats[state_.position.mover()].human()))
        return;
    for (const auto& [move, place] : layout_.offers(*state_.row, state_.position)) {
        const QPointF top(place.centre.x(), place.rect().bottom() + 0.65 * unit_);
        if (!state_.hint) {
            painter_.setPen(QPen(QColor(brass), 0.16 * unit_, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter_.drawPolyline(
                QPolygonF({top + QPointF(-0.45, 0.45) * unit_, top, top + QPointF(0.45, 0.45) * unit_}));
            continue;
        }
        const bool best = state_.hint->values.isBest(move);
        const QString value = ValueStyle{true, state_.style.margin}.text(*state_.row, state_.hint->values[move]);
        const double width = std::max(place.diameter + 0.3 * unit_, 2.4 * unit_);
        const QRectF tag(top.x() - width / 2, top.y() - 0.1 * unit_, width, 1.3 * unit_);
        paintPanel(tag, tag.height() / 2, best ? QColor(brass) : withAlpha(Qt::black, 0.3));
        look_.write(painter_, tag.adjusted(0.2 * unit_, 0, -0.2 * unit_, 0), best ? "★ " + value : value,
                    QColor(best ? 0x33250a : chalk), 0.8 * unit_, Qt::AlignCenter, best);
        if (best) {
            const double ring = 0.22 * unit_;
            paintPanel(place.rect().adjusted(-ring, -ring, ring, ring), place.diameter,
                       withAlpha(QColor(brass), 0.85));
        }
    }
}

void BoardPainter::paintResult()
{
    QRectF plaque(0, 0, std::min(layout_.row.width(), 30 * unit_), 5 * unit_);
    plaque.moveCenter(layout_.bounds.center());
    paintPanel(plaque, unit_, withAlpha(Qt::black, 0.3), QPen(QColor(brass), 0.11 * unit_));
    look_.write(painter_, plaque.adjusted(unit_, 0, -unit_, 0),
                Wording::result(*state_.row, state_.position.totals[Player::First]), QColor(brass), 1.6 * unit_,
                Qt::AlignCenter, true);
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
