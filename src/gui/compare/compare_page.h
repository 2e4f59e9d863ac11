#pragma once

#include "control/analysis/compare_controller.h"
#include "ui_compare_page.h"

namespace ws {

/// The Compare dock's contents.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

    Analysis& analysis() { return controller_; }

private:
    void showPairings();
    void showLuck();
    void sizeGrid();
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

    Ui::ComparePage ui_{};
    Workspace& workspace_;
    CompareController controller_;
};

} // namespace ws
