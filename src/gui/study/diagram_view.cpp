#include "gui/study/diagram_view.h"

#include "gui/study/diagram_painter.h"

#include <QApplication>
#include <QGestureEvent>
#include <QMouseEvent>
#include <QPinchGesture>
#include <QScrollBar>

#include <cmath>

namespace ws {

DiagramView::DiagramView(QWidget* parent) : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->grabGesture(Qt::PinchGesture);

    slide_.setKeyValues({{0, 0.0}, {1, 1.0}});
    slide_.setDuration(1600);
    slide_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&slide_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&slide_, &QVariantAnimation::finished, viewport(), qOverload<>(&QWidget::update));
}

QSizeF DiagramView::room() const
{
    // A tall diagram's scroll bar must not make it too wide as well.
    return maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width() + 2, 2);
}

void DiagramView::setDiagram(Diagram diagram, bool moving)
{
    if (!diagram.gathers)
        slide_.stop();
    if (diagram.gathers && moving) {
        before_ = std::move(diagram_);
        slide_.start();
    }
    diagram_ = std::move(diagram);
    setSceneRect({{}, diagram_.size});
    if (!diagram_.focus.isNull())
        ensureVisible(diagram_.focus, qRound(2 * diagram_.em), qRound(2 * diagram_.em));
    viewport()->update();
}

void DiagramView::zoomBy(double factor)
{
    constexpr double largest = 5;
    const double whole =
        std::min({1.0, room().width() / diagram_.size.width(), room().height() / diagram_.size.height()});
    const double now = transform().m11();
    const double change = std::clamp(now * factor, whole, largest) / now;
    scale(change, change);
}

void DiagramView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    const Look look = Look::of(*this);
    if (slide_.state() == QAbstractAnimation::Running)
        paintDiagram(*painter, look, before_.towards(diagram_, slide_.currentValue().toDouble()), exposed);
    else
        paintDiagram(*painter, look, diagram_, exposed);
}

/// A touchpad's pinch and a touch screen's come as different events.
bool DiagramView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value());
        return true;
    }
    if (event->type() == QEvent::Gesture) {
        if (const QGesture* pinch = static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture))
            zoomBy(static_cast<const QPinchGesture*>(pinch)->scaleFactor());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void DiagramView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (std::exchange(room_, room()) != room()) // A scroll bar that comes or goes changes nothing.
        emit resized();
}

void DiagramView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.0015, event->angleDelta().y()));
    else
        QGraphicsView::wheelEvent(event);
}

void DiagramView::mousePressEvent(QMouseEvent* event)
{
    pressedAt_ = event->position();
    QGraphicsView::mousePressEvent(event);
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton ||
        (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance())
        return;
    const QPointF point = mapToScene(event->position().toPoint());
    const auto card =
        std::ranges::find_if(diagram_.cards, [&](const Diagram::Card& each) { return each.box.contains(point); });
    if (card != diagram_.cards.end() && card->step)
        emit stepChosen(*card->step);
}

} // namespace ws
