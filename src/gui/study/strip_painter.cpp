#include "gui/study/strip_painter.h"

#include "formats/words/amount_text.h"
#include "gui/board/board_state.h"
#include "gui/board/coin_painter.h"
#include "gui/board/felt.h"
#include "gui/stepping/staircase.h"

#include <QFontDatabase>
#include <QPainter>

namespace ws {
namespace {

CoinPlaces placesOf(const Glimpse& glimpse, const QRectF& area, double em)
{
    const Row& row = *glimpse.row;
    const bool low = area.height() < 12 * em;
    if (row.size() > (low ? BoardState::mostCoinsShown / 3 : BoardState::mostCoinsShown))
        return CoinPlaces::ends(row, glimpse.left, area);
    // A line fills only about two thirds of the height that it is given.
    return low ? CoinPlaces::straight(row, area.adjusted(0, -0.22 * area.height(), 0, 0.22 * area.height()))
               : CoinPlaces::whole(row, area);
}

std::optional<Player> takerOf(const Glimpse& glimpse, int place)
{
    for (const Player side : bothPlayers) {
        if (std::ranges::count(glimpse.taken[side], place) > 0)
            return side;
    }
    return std::nullopt;
}

/// Their indexes go in `foot`.
void paintCoins(QPainter& painter, const Look& look, const Glimpse& glimpse, const QRectF& area, const QRectF& foot,
                double em)
{
    const Row& row = *glimpse.row;
    const CoinPlaces places = placesOf(glimpse, area, em);
    felt::paintTrack(painter, places);
    if (row.rules().info().circular && places.shape != CoinPlaces::Shape::Ring) { // A loop joins the two ends.
        const CoinPlace& first = places.places.front();
        const double reach = 0.62 * std::ranges::max(places.places, {}, &CoinPlace::diameter).diameter;
        painter.setPen(QPen(felt::softChalk(0.4), 0.12 * em));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(
            QRectF(first.centre - QPointF(reach, reach), places.places.back().centre + QPointF(reach, 0)), 0.6 * em,
            0.6 * em);
    }
    if (places.coinsInGap > 0)
        look.write(painter, places.gap, QStringLiteral("…"), felt::softChalk(), 2 * em);
    for (const CoinPlace& place : places.places) {
        if (row.holds(glimpse.left, place.index))
            stampCoin(painter, look, CoinFace::of(row, place.index), place.centre, place.diameter);
        else
            felt::paintHollow(painter, look, place, amountText(row[place.index], row.unit()),
                              takerOf(glimpse, place.index));
        if (glimpse.indexed)
            look.write(painter, {place.rect().left(), foot.top(), place.diameter, foot.height()},
                       QStringLiteral("[%1]").arg(place.index), felt::softChalk(), 0.95 * em);
    }
}

void paintGlimpse(QPainter& painter, const Look& look, const Glimpse& glimpse, const QRectF& area, double em)
{
    painter.setRenderHint(QPainter::Antialiasing);
    felt::paintCloth(painter, look, area);

    const double footHeight = std::max(1.6 * em, 0.16 * area.height());
    const QRectF foot(area.left() + em, area.bottom() - footHeight - 0.2 * em, area.width() - 2 * em, footHeight);
    const QRectF middle(QPointF(foot.left(), area.top() + 2.7 * em), foot.topRight() - QPointF(0, 0.2 * em));
    if (glimpse.row)
        paintCoins(painter, look, glimpse, middle, foot, em);
    else
        Staircase{glimpse.digits, felt::colourOf(Player::First), QColor(felt::chalk), glimpse.markedPlace}.paint(
            painter, look, middle, em);
    for (const Player side : bothPlayers) {
        const QRectF half(foot.left() + (side == Player::First ? 0 : foot.width() / 2), foot.top(),
                          foot.width() / 2, foot.height());
        look.write(painter, half, glimpse.tallies[side], felt::colourOf(side), std::max(em, 0.45 * foot.height()),
                   Qt::AlignCenter, true);
    }
}

void paintCode(QPainter& painter, const Look& look, const QStringList& lines, int marked, const QRectF& area,
               double em)
{
    constexpr double lineSpacing = 1.22;
    painter.fillRect(area, look.tint(look.text, 0.045));
    const QRectF inner = area.adjusted(0.6 * em, 0.25 * em, -0.4 * em, -0.25 * em);
    const double pitch = std::min(1.5 * em, inner.height() / static_cast<double>(lines.size()));

    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(100);
    const double widest = QFontMetricsF(font).horizontalAdvance(std::ranges::max(lines, {}, &QString::size)) / 100;
    font.setPixelSize(std::max(1, static_cast<int>(std::min({em, pitch / lineSpacing, inner.width() / widest}))));
    painter.setFont(font);

    for (int line = 0; line < lines.size(); ++line) {
        const QRectF box(inner.left(), inner.center().y() + (line - static_cast<double>(lines.size()) / 2) * pitch,
                         inner.width(), pitch);
        if (line == marked) {
            painter.fillRect(QRectF(area.left(), box.top(), area.width(), pitch), look.tint(look.played, 0.4));
            painter.fillRect(QRectF(area.left(), box.top(), 0.25 * em, pitch), look.text);
        }
        const QString code = lines[line].section(u'#', 0, 0);
        constexpr int flags = alignLeft | Qt::TextDontClip;
        painter.setPen(look.text);
        painter.drawText(box, flags, code);
        painter.setPen(look.faint);
        painter.drawText(box.adjusted(QFontMetricsF(font).horizontalAdvance(code), 0, 0, 0), flags,
                         lines[line].sliced(code.size()));
    }
}

} // namespace

QRectF feltIn(const QRectF& top, const Listing& listing)
{
    return listing.lines.isEmpty() ? top : top.adjusted(0, 0, -0.56 * top.width(), 0);
}

void paintStrip(QPainter& painter, const Look& look, const Walkthrough& walk, Moment moment, int codeLine,
                const QRectF& top, double em)
{
    const QRectF felt = feltIn(top, walk.listing());
    paintGlimpse(painter, look, walk.glimpse(moment), felt, em);
    if (!walk.listing().lines.isEmpty())
        paintCode(painter, look, walk.listing().lines, codeLine, top.adjusted(felt.width(), 0, 0, 0), em);
}

} // namespace ws
