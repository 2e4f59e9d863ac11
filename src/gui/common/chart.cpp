#include "gui/common/chart.h"

#include <QPainter>

namespace ws {

Chart::Chart(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QRectF Chart::sheet() const
{
    return QRectF(rect()).adjusted(8, 6, -8, -6);
}

void Chart::paintEvent(QPaintEvent*)
{
    const Look look = Look::of(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, look);
}

} // namespace ws
