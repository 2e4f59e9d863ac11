#include "control/analysis/search_controller.h"
#include "formats/words/amount_text.h"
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

bool TreeDrawing::isHidden(int node) const
{
    return marked_.search && node > 0 &&
           marked_.search->latest(marked_.tree()[node].parent, marked_.step) == nullptr;
}

TreeDrawing::Weight TreeDrawing::weightOf(int node) const
{
    const MoveTree& tree = marked_.tree();
    if (marked_.search) {
        const SearchStep* known = marked_.search->latest(node, marked_.step);
        if (known == nullptr || known->kind == SearchStep::Kind::Cut)
            return known == nullptr ? Weight::Unreached : Weight::Cut;
        return tree.leadsTo(node, marked_.selected) ? Weight::Main : Weight::Plain;
    }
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
    if (marked_.search || !marked_.style.answers || !own.played)
        return weightOf(node);
    return own.best ? Weight::Main : Weight::Plain;
}

QString TreeDrawing::labelOf(int node) const
{
    const Row& row = marked_.tree().row();
    if (!marked_.search) {
        const MoveTree::Node& own = marked_.tree()[node];
        const QString sign = marked_.style.isMax(row.rules(), own.position.mover()) ? "▲ " : "▼ ";
        const QString value = marked_.style.text(row, own.value);
        return own.position.over() || value.isEmpty() ? value : sign + value;
    }
    const SearchStep* known = marked_.search->latest(node, marked_.step);
    if (known == nullptr)
        return {};
    if (known->kind == SearchStep::Kind::Cut)
        return tr("cut");
    return known->value ? boundedText(row, *known, marked_.style) : QStringLiteral("?");
}

void TreeDrawing::paint(QPainter& painter, const QRectF& exposed, TreeZoom zoom) const
{
    std::vector<int> nodes;
    for (const std::vector<int>& level : marked_.layout().levels) {
        const std::span<const int> seen = reaching(level, exposed, zoom);
        if (zoom.across < smallestWithShapes)
            paintSilhouette(painter, seen, zoom);
        else
            std::ranges::copy_if(seen, std::back_inserter(nodes), [this](int node) { return !isHidden(node); });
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
        const bool stands = !marked_.search && (node.played || (marked_.style.answers && node.onBestLine));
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

void TreeDrawing::paintEdge(QPainter& painter, int node, TreeZoom zoom) const
{
    if (node == 0)
        return;
    const MoveTree::Node& own = marked_.tree()[node];
    const QPointF half(0, node_.height() / 2 * zoom.across);
    const QLineF edge(centre(own.parent, zoom) + half, centre(node, zoom) - half);
    const double hair = std::max(0.6, look_.em / 12 * zoom.across);
    if (own.played) {
        painter.setPen(QPen(withAlpha(look_.played, 0.8), 8 * hair, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(edge);
    }
    const std::array pens{QPen(look_.line, hair), QPen(look_.bad, hair, Qt::DashLine),
                          QPen(look_.tint(look_.text, 0.45), hair), QPen(look_.faint, 1.9 * hair),
                          QPen(look_.text, 3.2 * hair)};
    painter.setPen(pens[static_cast<int>(weightOfEdge(node))]);
    painter.drawLine(edge);
}

void TreeDrawing::paintEdgeLabel(QPainter& painter, int node, TreeZoom zoom) const
{
    if (node == 0 || zoom.across < smallestWithText)
        return;
    const MoveTree& tree = marked_.tree();
    const Weight weight = weightOfEdge(node);
    const double em = look_.em * zoom.across;
    const QPointF from = centre(tree[node].parent, zoom);
    const QPointF to = centre(node, zoom);
    QString coin = amountText(tree.row().sum(tree.takenFor(node).coins), tree.row().unit());
    if (weight == Weight::Cut)
        coin.prepend("× ");

    // Beside the edge, on its outer side, where nothing else is drawn.
    const double side = to.x() < from.x() ? -1 : 1;
    const double width = std::max(0.62 * pitch_.width() * zoom.across, std::abs(to.x() - from.x()) / 2);
    QRectF box(0, 0, width, em);
    box.moveCenter(QPointF(from.x() + 0.62 * (to.x() - from.x()) + side * (width / 2 + 0.55 * em),
                           (from.y() + to.y()) / 2 - 0.1 * em));
    const std::array colours{look_.tint(look_.text, 0.4), look_.bad, look_.faint, look_.faint, look_.text};
    look_.write(painter, box, coin, colours[static_cast<int>(weight)], 0.92 * em,
                Qt::AlignVCenter | (side < 0 ? Qt::AlignRight : Qt::AlignLeft), weight == Weight::Main);
}

void TreeDrawing::paintNode(QPainter& painter, int node, TreeZoom zoom) const
{
    const Position& position = marked_.tree()[node].position;
    const Weight weight = weightOf(node);
    const double hair = look_.em / 12;
    QColor colour = position.over() ? look_.faint : look_.player[marked_.style.side(position.mover())];
    if (weight <= Weight::Cut)
        colour = weight == Weight::Cut ? look_.bad : look_.line;

    painter.save();
    painter.translate(centre(node, zoom));
    painter.scale(zoom.across, zoom.across);
    if (!marked_.search && node == marked_.tree().current())
        painter.strokePath(shapeOf(position, node_),
                           QPen(look_.played, 8 * hair, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const bool selected = node == marked_.selected;
    if (selected || (position.state == marked_.sameCoins && !position.over())) {
        painter.setPen(selected ? QPen(look_.accent, 2.6 * hair) : QPen(look_.accent, 1.8 * hair, Qt::DotLine));
        painter.setBrush(look_.paper);
        painter.drawPath(shapeOf(position, node_ + QSizeF(11, 8) * hair));
    }
    const bool solid = weight == Weight::Main;
    painter.setPen(QPen(colour, 1.2 * hair, weight == Weight::Cut ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(solid ? colour : look_.tint(colour, weight <= Weight::Cut ? 0 : 0.05));
    painter.drawPath(shapeOf(position, node_));
    if (zoom.across >= smallestWithText) {
        const double em = look_.em;
        const QRectF room =
            shapeOf(position, node_).boundingRect().adjusted(0.3 * em, 0.2 * em, -0.3 * em, -0.3 * em);
        const QString label = labelOf(node);
        const QString coins = position.over() && label.isEmpty() ? tr("The end") : coinsOf(node);
        const double split = label.isEmpty() ? 0 : 1.25 * em;
        const QColor ink = solid ? look_.paper : look_.text;
        look_.write(painter, room.adjusted(0, 0, 0, -split), coins, withAlpha(ink, label.isEmpty() ? 1 : 0.85),
                    (label.isEmpty() ? 1 : coinsScale) * em, Qt::AlignCenter | Qt::TextWordWrap);
        look_.write(painter, coins.isEmpty() ? room : room.adjusted(0, room.height() - split, 0, 0), label, ink, em,
                    Qt::AlignCenter, true);
        paintNodeNotes(painter, node);
    }
    painter.restore();
}

/// What stands round a node: its handle, or what a search has noted on it.
void TreeDrawing::paintNodeNotes(QPainter& painter, int node) const
{
    const MoveTree& tree = marked_.tree();
    const double em = look_.em;
    const auto note = [&](double y, const QString& words, const QColor& fill, const QColor& ink) {
        const double wide = QFontMetricsF(look_.font(0.8 * em, true)).horizontalAdvance(words) + 0.7 * em;
        const double width = std::min(wide, pitch_.width() - 2);
        const QRectF box(-width / 2, y - 0.52 * em, width, 1.04 * em);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(box, em / 2, em / 2);
        look_.write(painter, box, words, ink, 0.8 * em, Qt::AlignCenter, true);
    };
    const double above = -node_.height() / 2 - 0.6 * em;
    if (marked_.search) {
        const SearchStep* known = marked_.search->latest(node, marked_.step);
        if (known == nullptr || known->kind == SearchStep::Kind::Cut)
            return;
        if (known->kind == SearchStep::Kind::Recall)
            note(-above, tr("known"), look_.good, look_.paper);
        if (weightOf(node) != Weight::Main)
            return;
        const auto [alpha, beta] = shownLimits(*known, marked_.style);
        if (alpha)
            note(above, "α " + marked_.style.text(tree.row(), *alpha), look_.paper, look_.player[Player::First]);
        if (beta)
            note(-above, "β " + marked_.style.text(tree.row(), *beta), look_.paper, look_.player[Player::Second]);
        return;
    }

    if (tree[node].position.over())
        return;
    const QPointF handle(0, node_.height() / 2 + 0.12 * em);
    const double arm = 0.22 * em;
    painter.setPen(QPen(look_.faint, em / 12));
    painter.setBrush(look_.paper);
    painter.drawEllipse(handle, 2 * arm, 2 * arm);
    painter.drawLine(handle - QPointF(arm, 0), handle + QPointF(arm, 0));
    if (!tree[node].open)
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
        constexpr int alignLeft = Qt::AlignLeft | Qt::AlignVCenter;
        if (std::ranges::all_of(level, over)) {
            look_.write(painter, upper | lower, tr("End"), look_.faint, 0.9 * em, alignLeft, true);
            continue;
        }
        const ValueStyle& style = marked_.style;
        look_.write(painter, upper, style.name(position.mover()), look_.player[style.side(position.mover())],
                    0.9 * em, alignLeft, true);
        look_.write(painter, lower,
                    style.isMax(marked_.tree().row().rules(), position.mover()) ? tr("MAX") : tr("MIN"),
                    look_.faint, 0.8 * em, alignLeft);
    }
}

Picture TreeDrawing::picture(const MarkedTree& marked)
{
    const TreeDrawing drawing(marked, Look::forPrint());
    const double em = drawing.look_.em;
    QRectF area = drawing.bounds().adjusted(-drawing.gutterWidth() - em, -em, em, 0);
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
                drawing.paintLevels(painter, {area.topLeft(), QSizeF(drawing.gutterWidth(), area.height())}, {});
                drawing.look_.write(painter, {area.left() + em, area.bottom(), area.width() - 2 * em, 3 * em},
                                    legend(drawing.marked_.style, !drawing.marked_.search), drawing.look_.faint,
                                    0.9 * em, Qt::AlignVCenter | Qt::TextWordWrap);
            }};
}

} // namespace ws
