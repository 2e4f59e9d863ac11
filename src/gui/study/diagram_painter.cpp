#include "gui/study/diagram_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace ws {
namespace {

QColor colourOf(const Look& look, Diagram::Ink ink)
{
    return std::array{
        look.text, look.faint, look.tint(look.text, 0.3), look.player[Player::First], look.player[Player::Second],
        look.bad,  QColor()}[static_cast<int>(ink)];
}

/// Turns the painter so that text reads up a box, and returns the box as it then lies.
QRectF turnInto(QPainter& painter, const QRectF& box)
{
    painter.translate(box.bottomLeft());
    painter.rotate(-90);
    return {{}, box.size().transposed()};
}

void paintLink(QPainter& painter, const Look& look, const Diagram::Link& link, double em)
{
    const double hair = em / 16;
    const std::array pens{
        QPen(colourOf(look, Diagram::Ink::Ghost), hair), QPen(look.tint(look.text, 0.5), 1.1 * hair),
        QPen(look.text, 2.8 * hair, Qt::SolidLine, Qt::RoundCap), QPen(look.bad, 1.3 * hair, Qt::DashLine)};
    QPainterPath path(link.line.p1());
    path.quadTo(link.line.center() + QPointF(2 * link.bulge, 0), link.line.p2());
    painter.strokePath(path, pens[static_cast<int>(link.stroke)]);
    if (link.stroke == Diagram::Stroke::Cut) {
        const QPointF middle = link.line.pointAt(0.6);
        const double arm = 0.27 * em;
        painter.setPen(QPen(look.bad, 2.4 * hair, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(middle - QPointF(arm, arm), middle + QPointF(arm, arm));
        painter.drawLine(middle - QPointF(arm, -arm), middle + QPointF(arm, -arm));
    }
}

void paintCard(QPainter& painter, const Look& look, const Diagram::Card& card, double em)
{
    const double hair = em / 16;
    const double radius = 0.32 * em;
    const QColor colour = colourOf(look, card.ink);
    const QColor blue = look.player[Player::First];
    const auto fill = static_cast<int>(card.fill);
    if (card.ringed && !look.printed) {
        painter.setPen(QPen(look.played, 2.6 * hair));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(card.box.adjusted(-3 * hair, -3 * hair, 3 * hair, 3 * hair), 1.5 * radius,
                                1.5 * radius);
    }
    const QPen plain(colour, 1.2 * hair, card.dashed ? Qt::DashLine : Qt::SolidLine);
    painter.setPen(
        std::array{plain, plain, QPen(blue, 2.2 * hair, Qt::DotLine), QPen(look.played, 3 * hair)}[fill]);
    painter.setBrush(std::array{look.paper, colour, look.tint(blue, 0.16), look.tint(look.played, 0.25)}[fill]);
    painter.drawRoundedRect(card.box, radius, radius);
    if (card.value.isEmpty() && card.heading.isEmpty())
        return;

    const QTransform upright = painter.transform();
    QRectF room = card.sideways ? turnInto(painter, card.box) : card.box;
    room.adjust(hair, 0, -hair, 0);
    const QColor ink = card.fill == Diagram::Fill::Solid ? look.paper : look.text;
    if (!card.heading.isEmpty()) {
        look.write(painter, room.adjusted(hair, 0.1 * em, -hair, -0.56 * room.height()), card.heading, look.faint,
                   0.8 * em);
        room.adjust(0, 0.4 * room.height(), 0, 0);
    }
    look.write(painter, room, card.value, ink, em, Qt::AlignCenter, true);
    painter.setTransform(upright);
    if (card.struck) {
        painter.setPen(QPen(look.bad, 1.6 * hair));
        painter.drawLine(room.bottomLeft() + QPointF(radius, -radius), room.topRight() - QPointF(radius, -radius));
    }
}

void paintLabel(QPainter& painter, const Look& look, const Diagram::Label& label, double em)
{
    const QTransform upright = painter.transform();
    const QRectF room = label.sideways ? turnInto(painter, label.box) : label.box;
    look.write(painter, room, label.text, colourOf(look, label.ink), label.scale * em,
               static_cast<int>(label.alignment), label.bold);
    painter.setTransform(upright);
}

} // namespace

void paintDiagram(QPainter& painter, const Look& look, const Diagram& diagram, const QRectF& exposed)
{
    const double em = diagram.em;
    const QRectF near = exposed.adjusted(-em, -em, em, em);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Diagram::Link& link : diagram.links)
        paintLink(painter, look, link, em);
    for (const Diagram::Card& card : diagram.cards) {
        if (card.ink != Diagram::Ink::None && near.intersects(card.box))
            paintCard(painter, look, card, em);
    }
    for (const Diagram::Label& label : diagram.labels) {
        if (near.intersects(label.box))
            paintLabel(painter, look, label, em);
    }
}

void paintDiagramIn(QPainter& painter, const Look& look, const Diagram& diagram, const QRectF& area)
{
    const double scale =
        std::min({1.0, area.width() / diagram.size.width(), area.height() / diagram.size.height()});
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-diagram.size.width() / 2, -diagram.size.height() / 2);
    paintDiagram(painter, look, diagram, {{}, diagram.size});
    painter.restore();
}

} // namespace ws
