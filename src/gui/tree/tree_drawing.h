#pragma once

#include "control/analysis/tree_controller.h"
#include "formats/words/value_style.h"
#include "gui/common/look.h"
#include "gui/export/picture.h"

#include <QCoreApplication>

namespace ws {

/// A tree with all that is marked on it. It is a value, so an export can take it to another thread.
struct MarkedTree {
    TreePtr snapshot;
    ValueStyle style{};
    int selected = MoveTree::none;
    std::optional<State> sameCoins{}; ///< Every node that holds these coins is ringed.

    const MoveTree& tree() const { return snapshot->tree; }
    const TreeLayout& layout() const { return snapshot->layout; }
};

/// How large a tree is drawn. A wide one is shrunk more across than down, or it would flatten into a line.
struct TreeZoom {
    double across = 1;
    double down = 1;
};

/// Measures and paints a tree, with the root's centre at the origin.
class TreeDrawing {
    Q_DECLARE_TR_FUNCTIONS(TreeDrawing)

public:
    /// Requires a tree.
    TreeDrawing(MarkedTree marked, Look look);

    const MarkedTree& marked() const { return marked_; }
    /// Changes the marks but not the tree, which is quicker than measuring it again.
    void mark(int selected, std::optional<State> sameCoins);

    QPointF centre(int node, TreeZoom zoom = {}) const;
    /// A node with its share of the space round it, which is also its click target.
    QRectF cell(int node, TreeZoom zoom = {}) const;
    /// The cells of a node and all that is shown under it.
    QRectF bounds(int top = 0) const;
    /// Round the best line below the current node. Null while answers are hidden.
    QRectF bestLineBounds() const;
    int nodeAt(QPointF point, TreeZoom zoom) const;
    /// Whether a point in a node's cell is on the handle that opens and folds it.
    bool onHandle(int node, QPointF point, TreeZoom zoom) const;

    void paint(QPainter& painter, const QRectF& exposed, TreeZoom zoom) const;
    /// Writes the player, and MAX or MIN, beside each level, in a column `gutterWidth()` wide.
    void paintLevels(QPainter& painter, const QRectF& column, TreeZoom zoom) const;
    /// Below this zoom there is no room for text.
    static constexpr double smallestWithText = 0.42;
    double gutterWidth() const { return 5.2 * look_.em; }

    /// What the values mean and, if `lines` are drawn, what their weights do.
    static QString legend(ValueStyle style, bool lines);
    static Picture picture(const MarkedTree& marked);

private:
    enum class Weight : std::uint8_t { Plain, Best, Main };
    static constexpr double smallText = 0.9; ///< In ems: all but the values.

    Weight weightOf(int node) const;
    Weight weightOfEdge(int node) const;

    QString coinsOf(int node) const;

    std::span<const int> reaching(const std::vector<int>& level, const QRectF& exposed, TreeZoom zoom) const;
    void paintSilhouette(QPainter& painter, std::span<const int> nodes, TreeZoom zoom) const;
    /// Where the move that leads to a node is written. Edges end above it, so none passes through.
    QRectF labelBox(int node, TreeZoom zoom) const;
    void paintEdge(QPainter& painter, int node, TreeZoom zoom) const;
    void paintEdgeLabel(QPainter& painter, int node, TreeZoom zoom) const;
    void paintNode(QPainter& painter, int node, TreeZoom zoom) const;
    void paintValue(QPainter& painter, int node, const QRectF& box, const QColor& ink) const;
    void paintHandle(QPainter& painter, int node) const;

    MarkedTree marked_;
    Look look_;
    QSizeF node_;
    QSizeF pitch_;
};

} // namespace ws
