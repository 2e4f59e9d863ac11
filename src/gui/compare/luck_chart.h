#pragma once

#include "coins/analysis/luck.h"
#include "formats/words/value_style.h"
#include "gui/common/chart.h"

namespace ws {

/// A histogram of Player 1's result over the orders of the coins, with this deal marked.
class LuckChart : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    void setLuck(const std::optional<Luck>& luck, RowPtr row, ValueStyle style);

private:
    void draw(QPainter& painter, const Look& look) override;

    RowPtr row_;
    ValueStyle style_;
    std::vector<int> bins_;
    Amount lowest_ = 0;
    Amount highest_ = 0;
    Amount binWidth_ = 1;
    Amount dealt_ = 0;
};

} // namespace ws
