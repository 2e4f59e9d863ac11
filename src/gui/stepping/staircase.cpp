#include "gui/stepping/staircase.h"

#include "study/numbers/digit_tree.h"

#include <QPainter>

#include <cmath>

namespace ws {

void Staircase::paint(QPainter& painter, const Look& look, const QRectF& area, double em) const
{
    if (digits.empty())
        return;
    const int count = static_cast<int>(digits.size());
    const int lowest = stepping::digitValue(std::ranges::min(digits));
    const int levels = std::max(2, stepping::digitValue(std::ranges::max(digits)) - lowest);
    const double tread = std::min(area.width() / count, 7 * em);
    const double type = std::clamp(0.2 * area.height(), 1.2 * em, 2.2 * em);
    const double base = std::max(0.4 * em, 0.16 * area.height());
    const double rise = (area.height() - base - 1.3 * type) / levels;
    const auto corner = [&](int place, int side) {
        return QPointF(area.center().x() + (place + side - count / 2.0) * tread,
                       area.bottom() - base - rise * (stepping::digitValue(digits[place]) - lowest));
    };

    const bool labelled = tread >= 0.7 * em;
    for (int place = 0; place < count; ++place) {
        const QRectF step(QPointF(std::round(corner(place, 0).x()), corner(place, 0).y()),
                          QPointF(std::round(corner(place, 1).x()), area.bottom()));
        painter.fillRect(step, place == markedPlace ? withAlpha(look.played, 0.6) : withAlpha(stone, 0.18));
        painter.setPen(QPen(stone, labelled ? 3 : 1, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(corner(place, 0), corner(place, 1));
        if (labelled)
            look.write(painter, {corner(place, 0) - QPointF(0, 1.4 * type), QSizeF(tread, 1.3 * type)},
                       QChar::fromLatin1(digits[place]), ink, std::min(type, tread),
                       Qt::AlignHCenter | Qt::AlignBottom, true);
    }
    if (!brokenAfter)
        return;
    const QLineF riser(corner(*brokenAfter, 1), corner(*brokenAfter + 1, 0));
    painter.setPen(QPen(look.bad, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(riser);
    const QRectF badge(riser.center() - QPointF(1.3, 0.7) * em, QSizeF(2.6, 1.4) * em);
    painter.setBrush(look.bad);
    painter.drawRoundedRect(badge, 0.7 * em, 0.7 * em);
    look.write(painter, badge, lastStepOf(digits.substr(*brokenAfter, 2)), look.paper, 0.95 * em, Qt::AlignCenter,
               true);
}

} // namespace ws
