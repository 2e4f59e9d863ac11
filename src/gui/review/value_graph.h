#pragma once

#include "control/analysis/review_controller.h"
#include "formats/words/value_style.h"
#include "gui/common/chart.h"

namespace ws {

/// The game's value move by move, with the line between winning and losing.
class ValueGraph : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    /// `selected` is a move's index, or -1.
    void setReview(const ReviewController& review, ValueStyle style, int selected);

signals:
    void chosen(int move);

private:
    void draw(QPainter& painter, const Look& look) override;
    void drawAxes(QPainter& painter, const Look& look) const;
    void mousePressEvent(QMouseEvent* event) override;
    QPointF pointOf(int moves, double value) const;

    const ReviewController* review_ = nullptr;
    ValueStyle style_;
    int selected_ = -1;
    QRectF plot_;
    Amount lowest_ = 0;
    Amount highest_ = 0;
};

} // namespace ws
