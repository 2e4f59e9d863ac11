#include "gui/board/board_painter.h"

#include <QPainter>

namespace ws {

using namespace felt;

void BoardPainter::paintRow()
{
    const CoinPlaces& row = layout_.row;
    paintTrack(painter_, row);
    if (row.coinsInGap > 0) {
        QRectF pill(0, 0, row.gap.width() - 0.6 * unit_, 2.5 * unit_);
        pill.moveCenter(row.gap.center());
        paintPanel(pill, 0.6 * unit_, withAlpha(Qt::black, 0.18), QPen(softChalk(0.35), 1, Qt::DashLine));
        look_.write(painter_, pill, tr("%Ln\nmore coin(s)", nullptr, row.coinsInGap), softChalk(0.92),
                    smallText * unit_, Qt::AlignCenter | Qt::TextWordWrap);
    }
    paintTakenPlaces();
    paintParitySets();
    if (state_.marksEvenPlaces)
        paintPlaceNumbers();
    if (state_.marked)
        paintMarkedStretch();
    else if (state_.offersMoves() || state_.hinted)
        paintOffers();
}

void BoardPainter::paintTakenPlaces()
{
    for (const Player player : bothPlayers) {
        for (const int index : state_.taken[player]) {
            if (const CoinPlace* place = layout_.row.find(index)) {
                const bool named = place->diameter > 2.4 * unit_;
                paintHollow(painter_, look_, *place, text((*state_.row)[index]), state_.style.side(player),
                            named ? state_.style.name(player) : QString());
            }
        }
    }
}

void BoardPainter::paintPlaceNumbers()
{
    for (const CoinPlace& place : layout_.row.places) {
        const bool even = (place.index + 1) % 2 == 0;
        QRectF tab(0, 0, place.diameter, 1.1 * unit_);
        tab.moveCenter({place.centre.x(), place.rect().top() - 0.9 * unit_});
        if (even)
            paintPanel(tab, tab.height() / 2, QColor(brass));
        look_.write(painter_, tab, even ? tr("%1 · even").arg(place.index + 1) : QString::number(place.index + 1),
                    even ? QColor(inkOnBrass) : softChalk(), smallText * unit_, Qt::AlignCenter, even);
    }
}

void BoardPainter::paintParitySets()
{
    if (!state_.paritySets)
        return;
    const std::array<QString, 2> signs{"●", "◇"};
    const auto colour = [&](int set) { return QColor(set == state_.paritySets->larger ? brass : chalk); };
    for (const CoinPlace& place : layout_.row.places) {
        const QRectF above(place.centre.x() - unit_, place.rect().top() - 1.1 * unit_, 2 * unit_, unit_);
        if (const int set = paritySetOf(place.index); state_.position.stretch.contains(place.index))
            look_.write(painter_, above, signs[set], colour(set), smallText * unit_);
    }
    const std::array names{tr("%1 Odd places: %2"), tr("%1 Even places: %2")};
    for (const int set : {0, 1}) {
        const double width = 0.24 * layout_.buttons.width();
        const QRectF box(set == 0 ? layout_.buttons.left() : layout_.buttons.right() - width, layout_.buttons.top(),
                         width, layout_.buttons.height());
        look_.write(painter_, box, names[set].arg(signs[set], text(state_.paritySets->sums[set])), colour(set),
                    bodyText * unit_, Qt::AlignVCenter | (set == 0 ? Qt::AlignLeft : Qt::AlignRight),
                    set == state_.paritySets->larger);
    }
}

void BoardPainter::paintMarkedStretch()
{
    for (const CoinPlace& place : layout_.row.places) {
        if (state_.row->holds(*state_.marked, place.index)) {
            const QRectF ring = CoinPlace{0, place.centre, 1.12 * place.diameter}.rect();
            paintPanel(ring, ring.width() / 2, softChalk(0.13), QPen(QColor(0xdcc8ff), 0.14 * unit_));
        }
    }
}

void BoardPainter::paintOffers()
{
    const Row& row = *state_.row;
    const auto ring = [&](const CoinPlace& coin, bool strong) {
        const QRectF round =
            CoinPlace{0, coin.centre + QPointF(0, 0.012 * coin.diameter), coin.diameter * 1.04 + 0.3 * unit_}
                .rect();
        paintPanel(round, round.width() / 2, withAlpha(QColor(brass), strong ? 0.9 : 0),
                   QPen(QColor(brass), (strong ? 0.22 : 0.09) * unit_));
    };
    if (const std::optional<Move> chosen = state_.pointed ? state_.pointed : state_.hinted) {
        const Stretch coins = state_.position.take(row, *chosen).coins;
        for (const CoinPlace& place : layout_.row.places) {
            if (row.holds(coins, place.index))
                ring(place, true);
        }
    }
    for (const auto& [move, coin] : layout_.offers) {
        if (!state_.hinted)
            ring(coin, false);
        if (move == state_.hinted) {
            paintKey(coin, "★");
        } else if (state_.showsKeys && !state_.hinted && !state_.needsPointing(state_.position)) {
            paintKey(coin, move == state_.position.moveAt(row, layout_.endTowards(End::Left)) ? "←" : "→");
        } else if (constexpr int mostNumbered = 16;
                   state_.showsKeys && !state_.hinted && layout_.offers.size() <= mostNumbered) {
            paintKey(coin, QString::number(move.number + 1));
        }
    }
}

/// A small key cap: under a coin, or inside a ring. Between the lines of a wrapped row it is left out if it would
/// cover another coin.
void BoardPainter::paintKey(const CoinPlace& coin, const QString& key)
{
    const CoinPlaces& row = layout_.row;
    const bool wrapped = row.shape == CoinPlaces::Shape::Wrapped;
    QPointF away(0, 1);
    if (row.shape == CoinPlaces::Shape::Ring)
        away = (coin.centre - layout_.rowArea.center()) /
               -std::max(1.0, QLineF(coin.centre, layout_.rowArea.center()).length());
    QRectF cap(0, 0, 1.15 * unit_, 1.05 * unit_);
    cap.moveCenter(coin.centre + away * (0.53 * coin.diameter + (wrapped ? 0.5 : 0.95) * unit_));
    const auto covered = [&](const CoinPlace& other) {
        return other.index != coin.index && state_.position.stretch.contains(other.index) &&
               other.rect().intersects(cap);
    };
    if (wrapped && std::ranges::any_of(row.places, covered))
        return;
    const bool star = key == u"★";
    paintPanel(cap, 0.25 * unit_, star ? QColor(brass) : withAlpha(Qt::black, 0.3), QPen(softChalk(0.3), 1));
    look_.write(painter_, cap, key, star ? QColor(inkOnBrass) : softChalk(), smallText * unit_);
}

} // namespace ws
