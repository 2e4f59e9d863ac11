#pragma once

#include "control/analysis/table_model.h"
#include "ui_table_page.h"

namespace ws {

class Exporter;

/// The Table dock's contents.
class TablePage : public QWidget {
    Q_OBJECT

public:
    TablePage(Workspace& workspace, Exporter& exporter, QAction* walkthrough);

    Analysis& analysis() { return controller_; }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void measureCells();
    void sizeCells();
    void showSelection();

    Ui::TablePage ui_{};
    TableController controller_;
    TableModel model_{controller_};
    QSize leastCell_{1, 1};
    bool following_ = false;
};

} // namespace ws
