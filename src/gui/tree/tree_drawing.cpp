#include "gui/tree/tree_drawing.h"

#include "formats/words/amount_text.h"
#include "formats/words/wording.h"

#include <QFontMetricsF>

#include <cmath>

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

    const QFontMetricsF metrics(look.font(look.em, true));
    const auto width = [&](Amount value) {
        return metrics.horizontalAdvance(marked.style.text(tree.row(), withAllDecimals(value)));
    };
    return std::max(width(lowest), width(highest));
}

} // namespace

TreeDrawing::TreeDrawing(MarkedTree marked, Look look) : marked_(std::move(marked)), look_(std::move(look))
{
    const double em = look_.em;
    // The root has the most coins. They take a second line if one would make the cards too wide.
    const QString coins = coinsOf(0);
    const QFontMetricsF metrics(look_.font(smallText * em));
    const double oneLine = metrics.horizontalAdvance(coins);
    const bool wraps = oneLine > 6.5 * em;
    const double coinsWidth = wraps ? std::min(0.58 * oneLine, 9 * em) : oneLine;
    node_ = {std::max({widestValue(marked_, look_) + 1.1 * em, coinsWidth, 2.4 * em}) + 0.9 * em,
             (wraps ? 2 : 1) * std::ceil(metrics.height()) + 1.8 * em};
    pitch_ = {node_.width() + 0.5 * em, node_.height() + 2.5 * em};
}

QString TreeDrawing::coinsOf(int node) const
{
    constexpr int mostShown = 9;
    const Row& row = marked_.tree().row();
    QString coins = Wording::coinsInBrief(row, marked_.tree()[node].position.stretch, mostShown);
    return row.unit().currency == Currency::None ? coins.replace(u' ', "  ") : coins; // Bare numbers run together.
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
    return {centre(node, zoom) - QPointF(size.width() / 2, 0.5 * size.height()), size};
}

QRectF TreeDrawing::bounds(int top) const
{
    QRectF all = cell(top);
    for (const int child : marked_.tree().shownChildren(top))
        all |= bounds(child);
    return all;
}

QRectF TreeDrawing::bestLineBounds() const
{
    QRectF line;
    for (const std::vector<int>& level : marked_.layout().levels) {
        for (const int node : level) {
            if (weightOf(node) == Weight::Main && node != marked_.tree().current())
                line |= cell(node);
        }
    }
    return line;
}

int TreeDrawing::nodeAt(QPointF point, TreeZoom zoom) const
{
    for (const std::vector<int>& level : marked_.layout().levels) {
        const auto found =
            std::ranges::partition_point(level, [&](int node) { return cell(node, zoom).right() < point.x(); });
        if (found != level.end() && cell(*found, zoom).contains(point))
            return *found;
    }
    return MoveTree::none;
}

bool TreeDrawing::onHandle(int node, QPointF point, TreeZoom zoom) const
{
    const QPointF offset = (point - centre(node, zoom)) / zoom.across;
    return offset.y() > node_.height() / 2 - 0.3 * look_.em && std::abs(offset.x()) < look_.em;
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
    const auto within = [&](const QRectF& area, const auto& extent) -> std::span<const int> {
        return {std::ranges::partition_point(level, [&](int node) { return extent(node).right() < area.left(); }),
                std::ranges::partition_point(level, [&](int node) { return extent(node).left() <= area.right(); })};
    };
    // A ring's first move can fan out into thousands of edges. Those to far-off nodes lie on top of each other.
    constexpr std::size_t mostEdges = 200;
    const std::span<const int> all = within(exposed, reach);
    if (all.size() <= mostEdges)
        return all;
    return within(exposed.adjusted(-exposed.width(), 0, exposed.width(), 0),
                  [&](int node) { return cell(node, zoom); });
}

QString TreeDrawing::legend(ValueStyle style, bool lines)
{
    if (!style.answers)
        return lines ? tr("Each card: the coins left. Gold: played.") : QString();
    return (lines ? tr("Each card: the coins left, and %1. Filled: best line. Gold: played.") : tr("Values: %1."))
        .arg(style.meaning());
}

} // namespace ws
