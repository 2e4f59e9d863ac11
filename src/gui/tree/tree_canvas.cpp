#include "gui/tree/tree_canvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ws {
namespace {
constexpr double largestScale = 4;
} // namespace

TreeCanvas::TreeCanvas(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus); // A click leaves the arrow keys with the board.
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    grabGesture(Qt::PinchGesture);
}

void TreeCanvas::setTree(const MarkedTree& marked)
{
    drawing_.reset();
    if (marked.snapshot) {
        drawing_.emplace(marked, Look::of(*this));
        bounds_ = drawing_->bounds();
        showCurrent();
    }
    update();
}

void TreeCanvas::reshape(const MarkedTree& marked, int anchor)
{
    const QPointF fixed = positionOf(anchor);
    drawing_.emplace(marked, Look::of(*this));
    bounds_ = drawing_->bounds();
    panTo(fixed - drawing_->centre(anchor, zoom()));
}

void TreeCanvas::mark(int selected, std::optional<State> sameCoins)
{
    if (drawing_)
        drawing_->mark(selected, sameCoins);
    update();
}

void TreeCanvas::fitAll()
{
    if (!drawing_)
        return;
    fitted_ = true;
    scale_ = std::min(scaleToFit(bounds_), comfortableScale());
    panTo(viewArea().center() - QPointF(bounds_.center().x() * zoom().across, bounds_.center().y() * zoom().down));
}

void TreeCanvas::showCurrent()
{
    if (!drawing_)
        return;
    fitted_ = false;
    // From the current position down, and as many of the moves that led to it as can still be read.
    const double smallestLegible = std::clamp(10.2 / Look::of(*this).em, 0.5, 0.85);
    const MoveTree& tree = drawing_->marked().tree();
    QRectF area = drawing_->bounds(tree.current());
    for (int top = tree[tree.current()].parent; top != MoveTree::none; top = tree[top].parent) {
        QRectF larger = drawing_->bounds(top);
        for (const int sibling : top == 0 ? std::vector<int>() : tree.shownChildren(tree[top].parent))
            larger |= drawing_->cell(sibling);
        if (scaleToFit(larger) < smallestLegible)
            break;
        area = larger;
    }
    scale_ = std::clamp(scaleToFit(area), smallestLegible, comfortableScale());
    // Where it is too wide, the best line comes first, and then the position that it starts from.
    const double room = viewArea().width() / scale_;
    QRectF wanted = drawing_->bestLineBounds();
    if (const QRectF both = wanted | drawing_->cell(tree.current()); both.width() <= room || wanted.isNull())
        wanted = both;
    const double slack = std::max(0.0, area.width() - room) / 2;
    const double middle = area.center().x() + std::clamp(wanted.center().x() - area.center().x(), -slack, slack);
    panTo({viewArea().center().x() - middle * scale_, viewArea().top() - area.top() * zoom().down});
    if (drawing_->marked().selected != MoveTree::none)
        reveal(drawing_->marked().selected);
}

void TreeCanvas::reveal(int node)
{
    const QRectF view = viewArea();
    QRectF cell = drawing_->cell(node, zoom());
    if (bounds_.width() * scale_ <= view.width())
        cell.setCoords(bounds_.left() * scale_, cell.top(), bounds_.right() * scale_, cell.bottom());
    cell.translate(origin_);
    const auto shift = [](double before, double after) { return before > 0 ? before : std::min(0.0, after); };
    panTo(origin_ + QPointF(shift(view.left() - cell.left(), view.right() - cell.right()),
                            shift(view.top() - cell.top(), view.bottom() - cell.bottom())));
}

QRectF TreeCanvas::viewArea() const
{
    return QRectF(rect()).adjusted(drawing_->gutterWidth() + 4, 4, -6, -4);
}

TreeZoom TreeCanvas::zoom() const
{
    return {scale_, std::max(scale_, std::min(1.1, viewArea().height() / bounds_.height()))};
}

/// It grows with the view, because a large screen is read from far away.
double TreeCanvas::comfortableScale() const
{
    return std::max(1.25, height() / (32 * Look::of(*this).em));
}

double TreeCanvas::scaleToFit(const QRectF& area) const
{
    return std::clamp(std::min(viewArea().width() / area.width(), viewArea().height() / area.height()), 1e-5,
                      largestScale);
}

void TreeCanvas::zoomBy(double factor, QPointF fixed)
{
    if (!drawing_)
        return;
    fitted_ = false;
    const TreeZoom before = zoom();
    scale_ = std::clamp(scale_ * factor, std::min(0.5, scaleToFit(bounds_)), largestScale);
    const QPointF offset = fixed - origin_;
    panTo(fixed - QPointF(offset.x() * zoom().across / before.across, offset.y() * zoom().down / before.down));
}

/// Keeps some of the tree in sight.
void TreeCanvas::panTo(QPointF origin)
{
    constexpr double kept = 30;
    const QRectF view = viewArea();
    const auto limited = [](double value, double low, double high) { return std::max(low, std::min(value, high)); };
    origin_ = {limited(origin.x(), view.left() + kept - bounds_.right() * zoom().across,
                       view.right() - kept - bounds_.left() * zoom().across),
               limited(origin.y(), view.top() + kept - bounds_.bottom() * zoom().down,
                       view.bottom() - kept - bounds_.top() * zoom().down)};
    update();
}

int TreeCanvas::neighbour(int node, int key) const
{
    const MarkedTree& marked = drawing_->marked();
    const MoveTree::Node& own = marked.tree()[node];
    if (key == Qt::Key_Up)
        return std::max(0, own.parent);
    if (key == Qt::Key_Down)
        return own.open ? own.children.begin : node;
    const std::vector<int>& level = marked.layout().levels[marked.tree().depth(node)];
    const auto place = std::ranges::find(level, node) - level.begin() + (key == Qt::Key_Left ? -1 : 1);
    return level[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(level) - 1)];
}

bool TreeCanvas::event(QEvent* event)
{
    const std::optional<double> pinch = pinchFactor(*event);
    if (!pinch)
        return QWidget::event(event);
    zoomBy(*pinch, underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
    return true;
}

void TreeCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Look look = Look::of(*this);
    painter.fillRect(rect(), look.paper);
    if (drawing_) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(origin_);
        drawing_->paint(painter, QRectF(rect()).translated(-origin_), zoom());
        drawing_->paintLevels(painter, {-origin_, QSizeF(drawing_->gutterWidth(), height())}, zoom());
        painter.resetTransform();
        if (scale_ < TreeDrawing::smallestWithText) {
            look.write(painter, {viewArea().topLeft(), QSizeF(0.3 * viewArea().width(), 3 * look.em)},
                       tr("Zoom in to read the nodes."), look.faint, look.em, Qt::AlignTop | Qt::TextWordWrap);
        }
    }
    painter.setPen(hasFocus() ? QPen(palette().highlight().color(), 3) : QPen(Qt::NoPen));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void TreeCanvas::changeEvent(QEvent* event)
{
    if (drawing_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
        setTree(MarkedTree(drawing_->marked()));
}

void TreeCanvas::resizeEvent(QResizeEvent* event)
{
    // A caption that gains a line should not undo the user's panning.
    const QSize change = event->size() - event->oldSize();
    if (change.width() == 0 && std::abs(change.height()) <= 40)
        return;
    if (fitted_)
        fitAll();
    else
        showCurrent();
}

void TreeCanvas::wheelEvent(QWheelEvent* event)
{
    const bool touchpad = event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier);
    if (touchpad && drawing_)
        panTo(origin_ + event->pixelDelta());
    else
        zoomBy(wheelFactor(*event), event->position());
}

void TreeCanvas::mousePressEvent(QMouseEvent* event)
{
    pressedAt_ = event->position();
    dragging_ = false;
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!drawing_)
        return;
    const QPointF moved = event->position() - pressedAt_;
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const bool overNode = drawing_->nodeAt(event->position() - origin_, zoom()) != MoveTree::none;
        setCursor(overNode ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    } else if (dragging_ || moved.manhattanLength() >= QApplication::startDragDistance()) {
        dragging_ = true;
        pressedAt_ = event->position();
        setCursor(Qt::ClosedHandCursor);
        panTo(origin_ + moved);
    }
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!drawing_ || dragging_ || event->button() != Qt::LeftButton)
        return;
    const QPointF point = event->position() - origin_;
    const int node = drawing_->nodeAt(point, zoom());
    if (node == MoveTree::none)
        return;
    const bool open = drawing_->marked().tree()[node].open;
    const bool onHandle = drawing_->onHandle(node, point, zoom());
    emit chosen(node);
    if (onHandle || !open)
        emit openWanted(node, !open);
}

void TreeCanvas::keyPressEvent(QKeyEvent* event)
{
    if (!drawing_ || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) {
        event->ignore();
        return;
    }
    const MarkedTree& marked = drawing_->marked();
    int node = marked.selected == MoveTree::none ? marked.tree().current() : marked.selected;
    for (int above = node; above != MoveTree::none; above = marked.tree()[above].parent) {
        if (!marked.tree()[above].open)
            node = above; // A node that is folded away can't be walked from.
    }
    const bool open = marked.tree()[node].open;
    switch (const int key = event->key()) {
    case Qt::Key_Down:
        if (!open) {
            emit openWanted(node, true);
            break;
        }
        [[fallthrough]];
    case Qt::Key_Up:
    case Qt::Key_Left:
    case Qt::Key_Right: emit chosen(neighbour(node, key)); break;
    case Qt::Key_Space: emit openWanted(node, !open); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomIn(); break;
    case Qt::Key_Minus: zoomOut(); break;
    default: event->ignore();
    }
}

} // namespace ws
