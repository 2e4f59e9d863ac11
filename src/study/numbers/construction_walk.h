#pragma once

#include "study/walkthrough.h"

#include <QCoreApplication>

namespace ws {

/// The three-digit stepping numbers, built from 111, 222, … 999. Each step but the first and last takes one of
/// those.
class ConstructionWalk : public Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(ConstructionWalk)

public:
    int stepCount() const override { return lastDigit + 2; }
    Narration narration(int step) const override;
    Glimpse glimpse(Moment moment) const override;
    std::optional<Diagram> diagram(Moment moment, const Room& room) const override;
    std::optional<Question> question(int step) const override;
    bool isHighlight(int step) const override { return step <= 2 || step == lastDigit; }

private:
    static constexpr int lastDigit = 9;
};

} // namespace ws
