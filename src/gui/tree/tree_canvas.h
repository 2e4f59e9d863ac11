#pragma once

#include "gui/common/zoom.h"
#include "gui/tree/tree_drawing.h"

#include <QWidget>

namespace ws {

/// Shows a tree, to be panned, zoomed and walked. It changes nothing itself, and only says what the user asks for.
class TreeCanvas : public QWidget {
    Q_OBJECT

public:
    explicit TreeCanvas(QWidget* parent = nullptr);

    /// Null while there is no tree.
    const TreeDrawing* drawing() const { return drawing_ ? &*drawing_ : nullptr; }
    /// Shows another tree, or none, and looks at its current position.
    void setTree(const MarkedTree& marked);
    /// Shows the same tree with other nodes open or in another style, keeping `anchor` where it is on screen.
    void reshape(const MarkedTree& marked, int anchor);
    void mark(int selected, std::optional<State> sameCoins);

    void zoomIn() { zoomBy(zoomInFactor, rect().center()); }
    void zoomOut() { zoomBy(zoomOutFactor, rect().center()); }
    void fitAll();
    void showCurrent();
    /// Pans just enough to bring a node into view, and the whole tree if that fits.
    void reveal(int node);
    QPointF positionOf(int node) const { return origin_ + drawing_->centre(node, zoom()); }

    QSize minimumSizeHint() const override { return {200, 90}; }

signals:
    void chosen(int node);
    void openWanted(int node, bool open);

private:
    QRectF viewArea() const;
    TreeZoom zoom() const;
    double comfortableScale() const;
    double scaleToFit(const QRectF& area) const;
    void zoomBy(double factor, QPointF fixed);
    void panTo(QPointF origin);
    int neighbour(int node, int key) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::optional<TreeDrawing> drawing_;
    QRectF bounds_;
    QPointF origin_;
    double scale_ = 1;
    QPointF pressedAt_;
    bool dragging_ = false;
    bool fitted_ = false; ///< Fit was the last thing asked for, and holds through a resize.
};

} // namespace ws
