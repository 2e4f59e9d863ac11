#pragma once

#include "control/stepping/stepping_controller.h"
#include "gui/common/chart.h"

namespace ws {

/// A number's digits as a walk up and down steps, pointing at the first pair that breaks the rule.
class DigitWalk : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    void setCheck(std::optional<NumberCheck> check);

private:
    void draw(QPainter& painter, const Look& look) override;

    std::optional<NumberCheck> check_;
};

} // namespace ws
