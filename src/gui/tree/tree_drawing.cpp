#include "gui/tree/tree_drawing.h"

#include <QFontMetricsF>

namespace ws {
namespace {

double widestValue(const MarkedTree& marked, const Look& look)
{
    const MoveTree& tree = marked.tree();
    Amount lowest = tree[0].value;
    Amount highest = lowest;
    for (int node = 1; node < tree.size(); ++node) {
        lowest = std::min(lowest, tree[node].value);
        highest = std::max(highest, tree[node].value);
    }
    // An odd amount is written with all its decimals.
    const QFontMetricsF metrics(look.font(look.em, true));
    const auto width = [&](Amount value) {
        return metrics.horizontalAdvance(marked.style.text(tree.row(), value | 1));
    };
    return std::max(width(lowest), width(highest)) + (marked.search ? look.em : 0);
}

} // namespace

TreeDrawing::TreeDrawing(MarkedTree marked, Look look) : marked_(std::move(marked)), look_(std::move(look))
{
    const double em = look_.em;
    node_ = {std::max(widestValue(marked_, look_), 1.8 * em) + 1.6 * em, 1.8 * em};
    pitch_ = {node_.width() + (marked_.search ? 0.4 : 0.9) * em, (marked_.search ? 4.7 : 4.1) * em};
}

void TreeDrawing::mark(int selected, std::optional<State> sameCoins)
{
    marked_.selected = selected;
    marked_.sameCoins = sameCoins;
}

QPointF TreeDrawing::centre(int node, TreeZoom zoom) const
{
    return {marked_.layout().x[node] * pitch_.width() * zoom.across,
            marked_.tree().depth(node) * pitch_.height() * zoom.down};
}

QRectF TreeDrawing::cell(int node, TreeZoom zoom) const
{
    const QSizeF size(pitch_.width() * zoom.across, pitch_.height() * zoom.down);
    return {centre(node, zoom) - QPointF(size.width() / 2, 0.45 * size.height()), size};
}

QRectF TreeDrawing::bounds(int top) const
{
    QRectF all = cell(top);
    for (const int child : marked_.tree().shownChildren(top))
        all |= bounds(child);
    return all;
}

QRectF TreeDrawing::extent() const
{
    QRectF all = bounds();
    if (marked_.search)
        all.setHeight((marked_.tree()[0].position.stretch.size() + 1) * pitch_.height());
    return all;
}

int TreeDrawing::nodeAt(QPointF point, TreeZoom zoom) const
{
    for (const std::vector<int>& level : marked_.layout().levels) {
        const auto found =
            std::ranges::partition_point(level, [&](int node) { return cell(node, zoom).right() < point.x(); });
        if (found != level.end() && cell(*found, zoom).contains(point) && !isHidden(*found))
            return *found;
    }
    return MoveTree::none;
}

bool TreeDrawing::onHandle(int node, QPointF point, TreeZoom zoom) const
{
    const QPointF offset = (point - centre(node, zoom)) / zoom.across;
    return offset.y() > 0.35 * node_.height() && std::abs(offset.x()) < look_.em;
}

/// The nodes of a level that can be seen, or whose edges can. Edges never cross, so they are side by side.
std::span<const int> TreeDrawing::reaching(const std::vector<int>& level, const QRectF& exposed,
                                           TreeZoom zoom) const
{
    const auto reach = [&](int node) {
        return cell(node, zoom) | cell(std::max(0, marked_.tree()[node].parent), zoom);
    };
    if (reach(level.front()).top() > exposed.bottom() || reach(level.front()).bottom() < exposed.top())
        return {};
    return {std::ranges::partition_point(level, [&](int node) { return reach(node).right() < exposed.left(); }),
            std::ranges::partition_point(level, [&](int node) { return reach(node).left() <= exposed.right(); })};
}

QString TreeDrawing::legend(ValueStyle style, bool lines)
{
    if (!style.answers)
        return lines ? tr("Answers are hidden. Gold: played.") : QString();
    return (lines ? tr("Values: %1. Thick: best line. Gold: played.") : tr("Values: %1.")).arg(style.meaning());
}

} // namespace ws
