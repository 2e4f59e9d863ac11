#pragma once

#include "study/diagram.h"

#include <QGraphicsView>
#include <QVariantAnimation>

namespace ws {

/// Shows a diagram, which can be dragged, scrolled, zoomed and pinched.
class DiagramView : public QGraphicsView {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    const Diagram& diagram() const { return diagram_; }
    /// The size that a diagram can have without scrolling.
    QSizeF room() const;
    /// `moving`: if it gathers the cards of the one before, they slide there.
    void setDiagram(Diagram diagram, bool moving);
    void zoomBy(double factor);

    QSize minimumSizeHint() const override { return {160, 60}; }

signals:
    void resized();
    void stepChosen(int step);

private:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    Diagram diagram_;
    Diagram before_; ///< What is sliding.
    QVariantAnimation slide_;
    QSizeF room_;
    QPointF pressedAt_;
};

} // namespace ws
