#pragma once

#include "gui/common/chart.h"

namespace ws {

/// The first coins of a row that is about to be played.
class RowPreview : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    void setRow(RowPtr row);
    QSize sizeHint() const override { return {std::min(32 * fontMetrics().height(), 720), 70}; }
    QSize minimumSizeHint() const override { return {160, 44}; }

private:
    void draw(QPainter& painter, const Look& look) override;

    RowPtr row_;
};

} // namespace ws
