#include "gui/study/diagram_view.h"

#include "gui/common/zoom.h"
#include "gui/study/diagram_painter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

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

bool DiagramView::viewportEvent(QEvent* event)
{
    const std::optional<double> pinch = pinchFactor(*event);
    if (!pinch)
        return QGraphicsView::viewportEvent(event);
    zoomBy(*pinch);
    return true;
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
        zoomBy(wheelFactor(*event));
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
