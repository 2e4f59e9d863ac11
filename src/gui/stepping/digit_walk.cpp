#include "gui/stepping/digit_walk.h"

#include <QPainter>

namespace ws {

void DigitWalk::setCheck(std::optional<NumberCheck> check)
{
    check_ = std::move(check);
    update();
}

void DigitWalk::draw(QPainter& painter, const Look& look)
{
    const double em = look.em;
    if (!check_) {
        look.write(painter, sheet(), tr("Type a number, or select one in the list, to see its digits as steps."),
                   look.faint, em, Qt::AlignCenter | Qt::TextWordWrap);
        return;
    }
    const stepping::Digits& digits = check_->digits;
    const int count = static_cast<int>(digits.size());
    const int lowest = stepping::digitValue(std::ranges::min(digits));
    const int levels = std::max(3, stepping::digitValue(std::ranges::max(digits)) - lowest);
    const QRectF plot = sheet().adjusted(em, 2 * em, -em, -em);
    const double tread = std::min(plot.width() / count, 6 * em);
    const auto corner = [&](int place, int side) {
        return QPointF(plot.center().x() + (place + side - count / 2.0) * tread,
                       plot.bottom() - em / 2 -
                           (plot.height() - em / 2) * (stepping::digitValue(digits[place]) - lowest) / levels);
    };

    const QColor stone = look.player[Player::First];
    const bool labelled = tread >= 0.7 * em;
    for (int place = 0; place < count; ++place) {
        const QRectF step(corner(place, 0), QPointF(corner(place, 1).x(), sheet().bottom()));
        painter.fillRect(step.toAlignedRect(), look.tint(stone, 0.16));
    }
    for (int place = 0; place < count; ++place) {
        painter.setPen(QPen(stone, labelled ? 2.5 : 1, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(corner(place, 0), corner(place, 1));
        if (place + 1 < count)
            painter.drawLine(corner(place, 1), corner(place + 1, 0));
        if (labelled)
            look.write(painter, {corner(place, 0) - QPointF(0, 2 * em), QSizeF(tread, 1.9 * em)},
                       QChar::fromLatin1(digits[place]), look.text, std::min(1.5 * em, tread),
                       Qt::AlignHCenter | Qt::AlignBottom, true);
    }

    if (const auto broken = check_->rule.firstBreak(digits)) {
        const QLineF rise(corner(*broken, 1), corner(*broken + 1, 0));
        painter.setPen(QPen(look.bad, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(rise);
        const QRectF badge(rise.center() - QPointF(1.7, 0.75) * em, QSizeF(3.4, 1.5) * em);
        painter.setBrush(look.bad);
        painter.drawRoundedRect(badge, 0.7 * em, 0.7 * em);
        const int step = stepping::digitValue(digits[*broken + 1]) - stepping::digitValue(digits[*broken]);
        look.write(painter, badge, step == 0 ? tr("same") : QString::asprintf("%+d", step).replace(u'-', u'−'),
                   look.paper, 0.9 * em, Qt::AlignCenter, true);
    }
}

} // namespace ws
