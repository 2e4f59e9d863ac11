#pragma once

#include "gui/common/look.h"

#include <QWidget>

namespace ws {

/// A widget that draws itself in the window's Look.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    QSize minimumSizeHint() const override { return {160, 80}; }

protected:
    /// The part of the sheet to draw on.
    QRectF sheet() const;

private:
    virtual void draw(QPainter& painter, const Look& look) = 0;
    void paintEvent(QPaintEvent* event) final;
};

} // namespace ws
