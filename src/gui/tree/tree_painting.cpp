#include "formats/words/amount_text.h"
#include "formats/words/rules_text.h"
#include "formats/words/wording.h"
#include "gui/tree/tree_drawing.h"

#include <QPainter>
#include <QPainterPath>

namespace ws {
namespace {

constexpr double smallestWithShapes = 0.2;

/// A finished game is rounder than a position.
QPainterPath shapeOf(const Position& position, QSizeF size)
{
    const double radius = position.over() ? size.height() / 2.4 : 6;
    QPainterPath shape;
    shape.addRoundedRect({QPointF(-size.width(), -size.height()) / 2, size}, radius, radius);
    return shape;
}

} // namespace

TreeDrawing::Weight TreeDrawing::weightOf(int node) const
{
    const MoveTree& tree = marked_.tree();
    if (!marked_.style.answers)
        return Weight::Plain;
    if (tree[node].onBestLine)
        return Weight::Main;
    return tree[node].best ? Weight::Best : Weight::Plain;
}

/// The best line starts at the current position, but the moves that led there are judged for themselves.
TreeDrawing::Weight TreeDrawing::weightOfEdge(int node) const
{
    const MoveTree::Node& own = marked_.tree()[node];
    if (!marked_.style.answers || !own.played)
        return weightOf(node);
    return own.best ? Weight::Main : Weight::Plain;
}

void TreeDrawing::paint(QPainter& painter, const QRectF& exposed, TreeZoom zoom) const
{
    std::vector<int> nodes;
    for (const std::vector<int>& level : marked_.layout().levels) {
        const std::span<const int> seen = reaching(level, exposed, zoom);
        if (zoom.across < smallestWithShapes)
            paintSilhouette(painter, seen, zoom);
        else
            std::ranges::copy(seen, std::back_inserter(nodes));
    }
    for (const auto layer : {&TreeDrawing::paintEdge, &TreeDrawing::paintEdgeLabel, &TreeDrawing::paintNode}) {
        for (const int node : nodes)
            (this->*layer)(painter, node, zoom);
    }
}

/// From far away: the edges alone, and no more of them than there are pixels for.
void TreeDrawing::paintSilhouette(QPainter& painter, std::span<const int> nodes, TreeZoom zoom) const
{
    QList<QLineF> plain;
    QList<QLineF> marked;
    double lastX = -std::numeric_limits<double>::infinity();
    for (const int id : nodes) {
        const MoveTree::Node& node = marked_.tree()[id];
        const QPointF at = centre(id, zoom);
        const bool stands = node.played || (marked_.style.answers && node.onBestLine);
        if (id == 0 || (!stands && at.x() < lastX + 2))
            continue;
        lastX = at.x();
        (stands || weightOf(id) == Weight::Main ? marked : plain).append({centre(node.parent, zoom), at});
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(look_.tint(look_.text, 0.45), 0));
    painter.drawLines(plain);
    painter.restore();
    painter.setPen(QPen(look_.text, 2.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(marked);
}

QRectF TreeDrawing::labelBox(int node, TreeZoom zoom) const
{
    const QSizeF size = QSizeF(node_.width(), 1.25 * look_.em) * zoom.across;
    return {centre(node, zoom) - QPointF(size.width() / 2, node_.height() / 2 * zoom.across + size.height()), size};
}

void TreeDrawing::paintEdge(QPainter& painter, int node, TreeZoom zoom) const
{
    if (node == 0)
        return;
    const MoveTree::Node& own = marked_.tree()[node];
    const QPointF half(0, node_.height() / 2 * zoom.across);
    const QRectF label = labelBox(node, zoom);
    const QLineF edge(
        centre(own.parent, zoom) + half,
        {label.center().x(), zoom.across < smallestWithText ? label.bottom() : label.top() - 2 * zoom.across});
    const double hair = std::max(0.6, look_.em / 12 * zoom.across);
    if (own.played) {
        painter.setPen(QPen(withAlpha(look_.played, 0.8), 6 * hair, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(edge);
    }
    const std::array pens{QPen(look_.tint(look_.text, 0.45), hair), QPen(look_.faint, 1.9 * hair),
                          QPen(look_.text, 3.2 * hair)};
    painter.setPen(pens[static_cast<int>(weightOfEdge(node))]);
    painter.drawLine(edge);
}

void TreeDrawing::paintEdgeLabel(QPainter& painter, int node, TreeZoom zoom) const
{
    if (node == 0 || zoom.across < smallestWithText)
        return;
    const MoveTree& tree = marked_.tree();
    const bool main = weightOfEdge(node) == Weight::Main;
    look_.write(painter, labelBox(node, zoom),
                amountText(tree.row().sum(tree.takenFor(node).coins), tree.row().unit()),
                main ? look_.text : look_.faint, smallText * look_.em * zoom.across, Qt::AlignCenter, main);
}

void TreeDrawing::paintNode(QPainter& painter, int node, TreeZoom zoom) const
{
    const Position& position = marked_.tree()[node].position;
    const Weight weight = weightOf(node);
    const double hair = look_.em / 12;
    const QColor colour = position.over() ? look_.faint : look_.player[marked_.style.side(position.mover())];

    painter.save();
    painter.translate(centre(node, zoom));
    painter.scale(zoom.across, zoom.across);
    if (node == marked_.tree().current())
        painter.strokePath(shapeOf(position, node_),
                           QPen(look_.played, 8 * hair, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const bool selected = node == marked_.selected;
    if (!look_.printed && (selected || (position.state == marked_.sameCoins && !position.over()))) {
        painter.setPen(selected ? QPen(look_.accent, 2.6 * hair) : QPen(look_.accent, 1.8 * hair, Qt::DotLine));
        painter.setBrush(look_.paper);
        painter.drawPath(shapeOf(position, node_ + QSizeF(11, 8) * hair));
    }
    const bool solid = weight == Weight::Main;
    painter.setPen(QPen(colour, 1.2 * hair));
    painter.setBrush(solid ? colour : look_.tint(colour, 0.05));
    painter.drawPath(shapeOf(position, node_));
    if (zoom.across >= smallestWithText) {
        const double em = look_.em;
        const QRectF room =
            shapeOf(position, node_).boundingRect().adjusted(0.3 * em, 0.2 * em, -0.3 * em, -0.3 * em);
        const bool valued = marked_.style.answers;
        const QString coins = position.over() && !valued ? tr("The end") : coinsOf(node);
        const double split = valued ? 1.25 * em : 0;
        const QColor ink = solid ? look_.paper : look_.text;
        look_.write(painter, room.adjusted(0, 0, 0, -split), coins, withAlpha(ink, valued ? 0.85 : 1),
                    (valued ? smallText : 1) * em, Qt::AlignCenter | Qt::TextWordWrap);
        if (valued)
            paintValue(painter, node, coins.isEmpty() ? room : room.adjusted(0, room.height() - split, 0, 0), ink);
        if (!look_.printed && !position.over())
            paintHandle(painter, node);
    }
    painter.restore();
}

/// A triangle before it points up for MAX and down for MIN. It is drawn, because many fonts lack it.
void TreeDrawing::paintValue(QPainter& painter, int node, const QRectF& box, const QColor& ink) const
{
    const Row& row = marked_.tree().row();
    const MoveTree::Node& own = marked_.tree()[node];
    const QString value = marked_.style.text(row, own.value);
    const double em = look_.em;
    const double lead = own.position.over() ? 0 : em;
    look_.write(painter, box.adjusted(lead, 0, 0, 0), value, ink, em, Qt::AlignCenter, true);
    if (own.position.over())
        return;
    const double left = box.center().x() - (lead + painter.fontMetrics().horizontalAdvance(value)) / 2.0;
    const double rise = (marked_.style.isMax(row.rules(), own.position.mover()) ? 0.32 : -0.32) * em;
    const double middle = box.center().y();
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawConvexPolygon(
        QPolygonF({{left, middle + rise}, {left + 0.37 * em, middle - rise}, {left + 0.74 * em, middle + rise}}));
}

void TreeDrawing::paintHandle(QPainter& painter, int node) const
{
    const double em = look_.em;
    const QPointF handle(0, node_.height() / 2 + 0.12 * em);
    const double arm = 0.22 * em;
    painter.setPen(QPen(look_.faint, em / 12));
    painter.setBrush(look_.paper);
    painter.drawEllipse(handle, 2 * arm, 2 * arm);
    painter.drawLine(handle - QPointF(arm, 0), handle + QPointF(arm, 0));
    if (!marked_.tree()[node].open)
        painter.drawLine(handle - QPointF(0, arm), handle + QPointF(0, arm));
}

void TreeDrawing::paintLevels(QPainter& painter, const QRectF& column, TreeZoom zoom) const
{
    painter.fillRect(column, look_.paper);
    const double height = pitch_.height() * zoom.down;
    const double em = std::min(look_.em, height / 2.4);
    for (const std::vector<int>& level : marked_.layout().levels) {
        const Position& position = marked_.tree()[level.front()].position;
        const auto over = [this](int node) { return marked_.tree()[node].position.over(); };
        const QRectF lower(column.left() + 4, centre(level.front(), zoom).y(), column.width() - 6, 1.1 * em);
        const QRectF upper = lower.translated(0, -1.15 * em);
        if (std::ranges::all_of(level, over)) {
            look_.write(painter, upper | lower, tr("End"), look_.faint, smallText * em, alignLeft, true);
            continue;
        }
        const ValueStyle& style = marked_.style;
        look_.write(painter, upper, style.name(position.mover()), look_.player[style.side(position.mover())],
                    smallText * em, alignLeft, true);
        look_.write(painter, lower,
                    style.isMax(marked_.tree().row().rules(), position.mover()) ? tr("MAX") : tr("MIN"),
                    look_.faint, smallText * em, alignLeft);
    }
}

Picture TreeDrawing::picture(const MarkedTree& marked)
{
    const TreeDrawing drawing(marked, Look::forPrint());
    const double em = drawing.look_.em;
    const Row& row = marked.tree().row();
    const QString coins = tr("%1: %2").arg(row.rules() == Rules() ? tr("The row") : rulesTitle(row.rules()),
                                           Wording::coins(row, row.whole(), 20));
    QRectF area = drawing.bounds().adjusted(-drawing.gutterWidth() - em, -3 * em, em, 0);
    area.setWidth(std::max(area.width(), 24 * em));
    return {area.size() + QSizeF(0, 3.5 * em), [=](QPainter& painter, const CancelToken& token) {
                constexpr double strip = 4000; // Painted a strip at a time, so that it can be cancelled.
                painter.translate(-area.topLeft());
                for (int done = 0; done * strip < area.width(); ++done) {
                    token.advance(done * strip, area.width());
                    const QRectF part(area.left() + done * strip, area.top(), strip, area.height());
                    painter.setClipRect(part);
                    drawing.paint(painter, part, {});
                }
                painter.setClipping(false);
                drawing.paintLevels(
                    painter, {area.topLeft() + QPointF(0.75 * em, 0), QSizeF(drawing.gutterWidth(), area.height())},
                    {});
                drawing.look_.write(painter, {area.left() + em, area.top(), area.width() - 2 * em, 3 * em}, coins,
                                    drawing.look_.text, 1.2 * em, Qt::AlignVCenter, true);
                drawing.look_.write(painter, {area.left() + em, area.bottom(), area.width() - 2 * em, 3 * em},
                                    legend(drawing.marked_.style, true), drawing.look_.faint, smallText * em,
                                    Qt::AlignVCenter | Qt::TextWordWrap);
            }};
}

} // namespace ws
