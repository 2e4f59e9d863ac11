#include "gui/board/felt.h"

#include <QPainter>

#include <cmath>

namespace ws::felt {

void paintCloth(QPainter& painter, const Look& look, const QRectF& area, bool preview)
{
    QRadialGradient light(area.center(), 0.62 * std::hypot(area.width(), area.height()));
    const auto [centre, edge] = preview ? std::pair(0x4b5688, 0x20243f) : std::pair(0x237a59, 0x0b3529);
    light.setColorAt(0, QColor(centre).darker(look.dark ? 135 : 100));
    light.setColorAt(1, QColor(edge).darker(look.dark ? 150 : 100));
    painter.fillRect(area, light);
}

void paintTrack(QPainter& painter, const CoinPlaces& row)
{
    if (!row.track.isEmpty())
        painter.strokePath(row.track, QPen(withAlpha(Qt::black, 0.17), 0.42 * row.places.front().diameter,
                                           Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintHollow(QPainter& painter, const Look& look, const CoinPlace& place, const QString& amount,
                 std::optional<Player> side, const QString& name)
{
    const QColor colour = side ? withAlpha(colourOf(*side), 0.85) : softChalk(0.5);
    const double size = 0.92 * place.diameter;
    const QRectF hollow = CoinPlace{place.index, place.centre, size}.rect();
    // The second side's are dotted, for places too small for a name.
    painter.setPen(QPen(withAlpha(colour, 0.7), std::max(1.0, size / 50),
                        side == Player::Second ? Qt::DotLine : Qt::DashLine));
    painter.setBrush(withAlpha(Qt::black, 0.14));
    painter.drawEllipse(hollow);

    const QRectF middle = hollow.adjusted(0.12 * size, 0, -0.12 * size, 0);
    if (name.isEmpty()) {
        look.write(painter, middle, amount, colour, 0.38 * size);
        return;
    }
    look.write(painter, middle.translated(0, -0.1 * size), amount, colour, 0.27 * size);
    look.write(painter, middle.translated(0, 0.19 * size), name, colour, 0.17 * size);
}

} // namespace ws::felt
