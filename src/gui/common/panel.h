#pragma once

#include "gui/common/look.h"

#include <QPainter>
#include <QWidget>

namespace ws {

/// A rounded sheet of paper, to group widgets on.
class Panel : public QWidget {
public:
    using QWidget::QWidget;

private:
    void paintEvent(QPaintEvent*) override
    {
        const Look look = Look::of(*this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(look.line);
        painter.setBrush(look.paper);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    }
};

} // namespace ws
