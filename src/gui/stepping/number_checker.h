#pragma once

#include "gui/common/panel.h"
#include "ui_number_checker.h"

namespace ws {

/// "Check a number": the verdict, the walk, and the stepping numbers on either side.
class NumberChecker : public Panel {
    Q_OBJECT

public:
    explicit NumberChecker(QWidget* parent = nullptr);

    void attach(SteppingController& controller);
    void setRule(stepping::Rule rule);
    void setDigits(const stepping::Digits& digits);

signals:
    /// The number on show keeps the rule.
    void shown(const ws::stepping::Digits& digits);

private:
    void check();
    void showCheck(std::optional<NumberCheck> check, const QString& verdict);

    Ui::NumberChecker ui_{};
    SteppingController* controller_ = nullptr;
    stepping::Rule rule_;
    std::optional<NumberCheck> shown_;
};

} // namespace ws
