#pragma once

#include "control/analysis/stepper.h"

#include "ui_step_controls.h"

namespace ws {

/// The buttons and slider that walk through a search or the table's fill.
class StepControls : public QWidget {
    Q_OBJECT

public:
    explicit StepControls(QWidget* parent = nullptr);

    void attach(Stepper& stepper);
    /// Requires attach().
    Stepper& stepper() const { return *stepper_; }

private:
    void refresh();
    void hideEvent(QHideEvent*) override { stepper_->setPlaying(false); } // Pause must stay within reach.

    Ui::StepControls ui_{};
    Stepper* stepper_ = nullptr;
};

} // namespace ws
