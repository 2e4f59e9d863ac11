#include "gui/compare/luck_chart.h"

#include "formats/refusal.h"

#include <QPainter>

namespace ws {

void LuckChart::setLuck(const std::optional<Luck>& luck, RowPtr row, ValueStyle style)
{
    constexpr Amount mostBins = 40;
    row_ = std::move(row);
    style_ = style;
    bins_.clear();
    if (luck) {
        dealt_ = luck->dealt;
        lowest_ = std::min(luck->values.front(), dealt_);
        highest_ = std::max(luck->values.back(), dealt_);
        binWidth_ = (highest_ - lowest_) / mostBins + 1;
        auto from = luck->values.begin();
        for (Amount start = lowest_; start <= highest_; start += binWidth_) {
            const auto to = std::lower_bound(from, luck->values.end(), start + binWidth_);
            bins_.push_back(static_cast<int>(to - std::exchange(from, to)));
        }
    }
    update();
}

void LuckChart::draw(QPainter& painter, const Look& look)
{
    const double em = look.em;
    if (bins_.empty()) {
        look.write(painter, sheet(), tr("Deal these coins in every order, and see how much the order matters."),
                   look.faint, em, Qt::AlignCenter | Qt::TextWordWrap);
        return;
    }
    const QRectF plot = sheet().adjusted(0, 1.4 * em, 0, -1.4 * em);
    const double step = plot.width() / static_cast<double>(bins_.size());
    const int tallest = std::max(1, std::ranges::max(bins_));
    const auto xOf = [&](double value) {
        return plot.left() + step * (value - static_cast<double>(lowest_) + 0.5) / static_cast<double>(binWidth_);
    };
    for (int bin = 0; bin < std::ssize(bins_); ++bin) {
        const double height = bins_[bin] == 0 ? 0 : std::max(1.0, plot.height() * bins_[bin] / tallest);
        painter.fillRect(QRectF(plot.left() + bin * step + 0.5, plot.bottom() - height, step - 1, height),
                         look.tint(look.player[Player::First], 0.6));
    }
    painter.setPen(look.faint);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    if (const double even = xOf(static_cast<double>(row_->total()) / 2);
        even > plot.left() && even < plot.right()) {
        painter.setPen(QPen(look.faint, 1, Qt::DashLine));
        painter.drawLine(QLineF(even, plot.top(), even, plot.bottom()));
        look.write(painter, {even + 3, plot.top(), plot.right() - even, em},
                   row_->rules().info().lowerWins ? tr("← wins") : tr("wins →"), look.faint, 0.85 * em,
                   Qt::AlignLeft);
    }

    const QRectF axis(plot.bottomLeft(), sheet().bottomRight());
    look.write(painter, axis, style_.text(*row_, lowest_), look.text, 0.9 * em, Qt::AlignLeft | Qt::AlignBottom);
    look.write(painter, axis, style_.text(*row_, highest_), look.text, 0.9 * em, Qt::AlignRight | Qt::AlignBottom);
    look.write(painter, axis.adjusted(axis.width() / 4, 0, -axis.width() / 4, 0),
               style_.margin ? tr("Player 1's lead") : tr("Player 1's total"), look.faint, 0.9 * em,
               Qt::AlignHCenter | Qt::AlignBottom);

    const double x = xOf(static_cast<double>(dealt_));
    painter.setPen(QPen(look.text, 2));
    painter.drawLine(QLineF(x, sheet().top(), x, plot.bottom()));
    const bool toTheLeft = x > plot.center().x();
    const QRectF flag(toTheLeft ? plot.left() : x + 5, sheet().top(),
                      (toTheLeft ? x - plot.left() : plot.right() - x) - 5, 1.3 * em);
    look.write(painter, flag, tr("This deal: %1").arg(style_.text(*row_, dealt_)), look.text, 0.9 * em,
               toTheLeft ? Qt::AlignRight : Qt::AlignLeft, true);
}

} // namespace ws
