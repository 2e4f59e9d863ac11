#include "gui/learn/tile.h"

#include "gui/common/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace ws {

Tile::Tile(const QString& name)
{
    setText(name);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void Tile::setStanding(const QString& shown, const QString& spoken, bool achieved)
{
    standing_ = shown;
    achieved_ = achieved;
    setAccessibleDescription(spoken);
    update();
}

void Tile::setSuggested(bool suggested)
{
    suggested_ = suggested;
    update();
}

void Tile::paintEvent(QPaintEvent*)
{
    const Look look = Look::of(*this);
    const QColor blue = look.player[Player::First];
    const QRectF card = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(blue, 2) : QPen(suggested_ ? blue : look.line, 1));
    painter.setBrush(look.tint(achieved_ ? look.played : blue,
                               (achieved_ || suggested_ ? 0.12 : 0) + (underMouse() ? 0.08 : 0)));
    painter.drawRoundedRect(card, 8, 8);
    const QRectF inner = card.adjusted(5, 3, -5, -4);
    const double split = 0.62 * inner.height();
    look.write(painter, inner.adjusted(0, 0, 0, split - inner.height()), text(), look.text, 1.05 * look.em,
               Qt::AlignCenter | Qt::TextWordWrap, true);
    const QColor gold(look.dark ? 0xffd36b : 0xa66f00);
    look.write(painter, inner.adjusted(0, split, 0, 0), standing_, achieved_ ? gold : look.faint,
               standing_.size() == 3 ? 1.25 * look.em : 0.95 * look.em);
}

void Tile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace ws
