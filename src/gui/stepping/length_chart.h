#pragma once

#include "control/stepping/stepping_controller.h"
#include "gui/common/chart.h"

namespace ws {

/// How many stepping numbers of each length a range holds.
class LengthChart : public Chart {
    Q_OBJECT

public:
    using Chart::Chart;

    void setSurvey(std::shared_ptr<const Survey> survey);

private:
    void draw(QPainter& painter, const Look& look) override;

    std::shared_ptr<const Survey> survey_;
};

} // namespace ws
