#pragma once

#include "control/analysis/analysis.h"
#include "ui_analysis_frame.h"

namespace ws {

class DisplayOptions;

/// Holds the view of an Analysis. It lets that work only while it can be seen, and otherwise says why there is
/// nothing to show.
class AnalysisFrame : public QWidget {
    Q_OBJECT

public:
    AnalysisFrame(Analysis& analysis, DisplayOptions& display, QWidget* content);

private:
    void showEvent(QShowEvent*) override { analysis_.setActive(true); }
    void hideEvent(QHideEvent*) override { analysis_.setActive(false); }
    void refresh();

    Ui::AnalysisFrame ui_{};
    Analysis& analysis_;
    QWidget* content_;
};

} // namespace ws
