#include "gui/review/value_graph.h"

#include "formats/refusal.h"

#include <QMouseEvent>
#include <QPainter>

namespace ws {

void ValueGraph::setReview(const ReviewController& review, ValueStyle style, int selected)
{
    review_ = &review;
    style_ = style;
    selected_ = selected;
    if (!review.moves().empty()) {
        lowest_ = highest_ = review.moves().front().valueBefore;
        for (const ReviewedMove& move : review.moves()) {
            lowest_ = std::min(lowest_, move.valueAfter);
            highest_ = std::max(highest_, move.valueAfter);
        }
    }
    update();
}

QPointF ValueGraph::pointOf(int moves, double value) const
{
    const double even = static_cast<double>(review_->row().total()) / 2;
    const double low = std::min(static_cast<double>(lowest_), even);
    const double high = std::max(static_cast<double>(highest_), even);
    const double betterBy = maximises(review_->row().rules(), style_.viewer()) ? value - low : high - value;
    const double share = high == low ? 0.5 : 0.16 + 0.68 * betterBy / (high - low);
    return {plot_.left() + plot_.width() * moves / static_cast<double>(review_->moves().size()),
            plot_.bottom() - share * plot_.height()};
}

void ValueGraph::draw(QPainter& painter, const Look& look)
{
    if (review_ == nullptr || review_->moves().empty())
        return;
    const std::vector<ReviewedMove>& moves = review_->moves();
    const int count = static_cast<int>(moves.size());
    plot_ = sheet().adjusted(4.2 * look.em, 1.5 * look.em, -look.em, -1.4 * look.em);
    drawAxes(painter, look);

    const auto after = [&](int move) {
        return pointOf(move + 1,
                       static_cast<double>(move < 0 ? moves.front().valueBefore : moves[move].valueAfter));
    };
    if (selected_ >= 0) {
        const double width = std::max(2.0, plot_.width() / count);
        painter.fillRect(QRectF(after(selected_ - 1).x(), plot_.top(), width, plot_.height()),
                         withAlpha(look.accent, 0.16));
    }
    const int stride = 1 + count / std::max(1, qRound(plot_.width() / 2));
    painter.setPen(QPen(look.text, 2, Qt::SolidLine, Qt::RoundCap));
    for (int move = -1; move < count - 1; move += stride)
        painter.drawLine(after(move), after(std::min(move + stride, count - 1)));
    if (plot_.width() / count < 7)
        return;
    for (int move = -1; move < count; ++move) {
        const bool mistake = move >= 0 && moves[move].loss > 0;
        painter.setPen(QPen(mistake ? look.bad : look.text, 1.5));
        painter.setBrush(mistake ? look.bad : look.paper);
        if (mistake)
            painter.drawRect(QRectF(after(move) - QPointF(4, 4), QSizeF(8, 8)));
        else
            painter.drawEllipse(after(move), 2.8, 2.8);
    }
}

void ValueGraph::drawAxes(QPainter& painter, const Look& look) const
{
    const double em = look.em;
    const Row& row = review_->row();
    const double even = pointOf(0, static_cast<double>(row.total()) / 2).y();
    const QRectF winning(plot_.topLeft(), QPointF(plot_.right(), even));
    const QRectF losing(winning.bottomLeft(), plot_.bottomRight());
    painter.fillRect(winning, look.tint(look.player[Player::First], 0.1));
    painter.fillRect(losing, look.tint(look.player[Player::Second], 0.1));
    const auto verdict = [this](Player player) {
        return player == style_.you ? tr("You win") : tr("%1 wins").arg(style_.name(player));
    };
    painter.setPen(QPen(look.faint, 1, Qt::DashLine));
    painter.drawLine(winning.bottomLeft(), winning.bottomRight());
    look.write(painter, winning.adjusted(0, 0, -4, 0), verdict(style_.viewer()), look.player[Player::First],
               0.85 * em, Qt::AlignRight | Qt::AlignTop);
    look.write(painter, losing.adjusted(0, 0, -4, 0), verdict(other(style_.viewer())), look.player[Player::Second],
               0.85 * em, Qt::AlignRight | Qt::AlignBottom);
    look.write(painter, {sheet().topLeft(), plot_.topRight()}, tr("Values: %1").arg(style_.meaning()), look.text,
               0.9 * em, Qt::AlignHCenter | Qt::AlignTop);

    std::vector<double> labelled;
    const auto label = [&](double y, const QString& words) {
        if (std::ranges::any_of(labelled, [&](double taken) { return std::abs(taken - y) < em; }))
            return;
        labelled.push_back(y);
        look.write(painter, {sheet().left(), y - em, 3.7 * em, 2 * em}, words, look.faint, 0.9 * em, alignRight);
    };
    for (const Amount value : {highest_, lowest_, review_->moves().front().valueBefore})
        label(pointOf(0, static_cast<double>(value)).y(), style_.text(row, value));
    label(even, tr("draw"));

    const int count = static_cast<int>(review_->moves().size());
    look.write(painter, {sheet().left(), plot_.bottom(), 3.2 * em, 1.4 * em}, tr("Move"), look.faint, 0.9 * em,
               alignRight);
    const int every =
        1 + static_cast<int>(count * (1 + 0.7 * static_cast<double>(grouped(count).size())) * em / plot_.width());
    for (int move = 0; move <= count; move += every)
        look.write(painter, {pointOf(move, 0).x() - 2 * em, plot_.bottom(), 4 * em, 1.4 * em}, grouped(move),
                   look.faint, 0.9 * em);
}

void ValueGraph::mousePressEvent(QMouseEvent* event)
{
    if (review_ == nullptr || review_->moves().empty() || plot_.isEmpty())
        return;
    const int count = static_cast<int>(review_->moves().size());
    emit chosen(std::clamp(static_cast<int>((event->position().x() - plot_.left() - 4) / plot_.width() * count), 0,
                           count - 1));
}

} // namespace ws
