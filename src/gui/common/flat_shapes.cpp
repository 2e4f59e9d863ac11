#include "gui/common/flat_shapes.h"

#include <QApplication>
#include <QPainter>

namespace ws {

FlatShapes::FlatShapes(QPainter& painter, const QStyleOption& option)
    : painter_(painter), option_(option), look_(Look::of(QApplication::palette(), painter.font())),
      accent_(QApplication::palette().color(QPalette::Active, QPalette::Highlight))
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

FlatShapes::~FlatShapes()
{
    painter_.restore();
}

void FlatShapes::rounded(const QRectF& area, const QColor& fill, const QColor& edge, double width, double radius)
{
    painter_.setPen(QPen(edge, width));
    painter_.setBrush(fill);
    painter_.drawRoundedRect(area.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius);
}

void FlatShapes::button(bool primary)
{
    const bool lit = primary || is(QStyle::State_On);
    const bool hovered = is(QStyle::State_MouseOver) && is(QStyle::State_Enabled);
    if (is(QStyle::State_AutoRaise) && !lit && !hovered && !showsFocus())
        return;
    const double pressure = (is(QStyle::State_Sunken) ? 0.08 : 0) + (hovered ? 0.06 : 0);
    const QColor fill = lit ? look_.tint(accent_, 0.17 + pressure) : look_.tint(look_.text, pressure);
    if (showsFocus())
        rounded(option_.rect, fill, accent_, 2);
    else
        rounded(option_.rect, fill, lit ? look_.tint(accent_, 0.45) : look_.line);
}

void FlatShapes::field()
{
    const bool focused = is(QStyle::State_HasFocus);
    rounded(option_.rect, look_.paper, focused ? accent_ : look_.line, focused ? 2 : 1);
}

void FlatShapes::frame()
{
    rounded(option_.rect, Qt::transparent, showsFocus() ? accent_ : look_.line, 1, 0);
}

void FlatShapes::toggle()
{
    const QRectF area = option_.rect;
    const bool on = is(QStyle::State_On);
    rounded(area, on ? accent_ : look_.tint(look_.text, 0.35), showsFocus() ? look_.text : Qt::transparent,
            showsFocus() ? 2 : 0, area.height() / 2);
    const double radius = area.height() / 2;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(Qt::white);
    painter_.drawEllipse(QPointF(on ? area.right() - radius : area.left() + radius, area.center().y()),
                         radius - 2.5, radius - 2.5);
}

void FlatShapes::tab(const QStyleOptionTab& tab, bool segmented)
{
    const bool selected = is(QStyle::State_Selected);
    const QRectF area = tab.rect;
    if (segmented) {
        // Each tab draws its part of one trough, whose corners at a neighbour are outside it.
        painter_.setClipRect(area);
        const double before = tab.position == QStyleOptionTab::Beginning ? 0 : 20;
        const double after = tab.position == QStyleOptionTab::End ? 0 : 20;
        rounded(area.adjusted(-before, 0, after, 0), look_.tint(look_.text, look_.dark ? 0.02 : 0.11));
        if (selected)
            rounded(area.adjusted(2, 2, -2, -2), look_.tint(look_.text, look_.dark ? 0.2 : 0),
                    showsFocus() ? accent_ : Qt::transparent, 1.5, 6);
    } else if (selected) {
        if (showsFocus())
            rounded(area.adjusted(1, 3, -1, -3), Qt::transparent, accent_, 1.5);
        rounded({area.left() + 0.5 * look_.em, area.bottom() - 3, area.width() - look_.em, 3},
                look_.player[Player::First], Qt::transparent, 0, 1.5);
    }
    QColor ink = selected || is(QStyle::State_MouseOver) ? look_.text : look_.faint;
    if (selected && !segmented)
        ink = look_.player[Player::First];
    look_.write(painter_, area.adjusted(2, 0, -2, 0), tab.text, ink, look_.em,
                Qt::AlignCenter | Qt::TextHideMnemonic, selected);
}

void FlatShapes::strip()
{
    painter_.fillRect(option_.rect, option_.palette.window());
    painter_.fillRect(option_.rect.adjusted(0, option_.rect.height() - 1, 0, 0), look_.line);
}

void FlatShapes::chevron(const QRectF& area, bool up)
{
    const double arm = std::min(0.27 * look_.em, area.height() / 2.6);
    const QPointF tip = area.center() + QPointF(0, up ? -arm / 2 : arm / 2);
    const double rise = up ? arm : -arm;
    painter_.setPen(QPen(is(QStyle::State_Enabled) ? look_.faint : look_.line, 1.6, Qt::SolidLine, Qt::RoundCap,
                         Qt::RoundJoin));
    painter_.drawPolyline(QPolygonF({tip + QPointF(-arm, rise), tip, tip + QPointF(arm, rise)}));
}

void FlatShapes::track(const QRectF& area, bool filled)
{
    rounded(area, filled ? look_.tint(accent_, 0.45) : look_.tint(look_.text, 0.13), Qt::transparent, 0,
            std::min(5.0, area.height() / 2));
}

void FlatShapes::thumb(const QRectF& area)
{
    const QRectF inner = area.adjusted(2, 2, -2, -2);
    rounded(inner, look_.tint(look_.text, is(QStyle::State_MouseOver) ? 0.5 : 0.3), Qt::transparent, 0,
            std::min(inner.width(), inner.height()) / 2);
}

} // namespace ws
