#pragma once

#include "control/notices.h"
#include "ui_stepping_page.h"

namespace ws {

/// The Stepping Numbers tab.
class SteppingPage : public QWidget {
    Q_OBJECT

public:
    explicit SteppingPage(Notices& notices);

    /// Goes back to the usual rule and range.
    void reset();
    void showConstruction() { ui_.extras->setCurrentWidget(ui_.constructionTab); }

private:
    void ask();
    void showSurvey();
    QString emptyRangeText() const;
    void goTo();
    void copy();
    void exportRange();

    Ui::SteppingPage ui_{};
    Notices& notices_;
    SteppingController controller_;
    /// Null while a bound can't be read, and while the answer to a new range is awaited.
    std::shared_ptr<const Survey> survey_;
};

} // namespace ws
