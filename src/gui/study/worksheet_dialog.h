#pragma once

#include "gui/study/worksheet.h"
#include "ui_worksheet_dialog.h"

#include <QDialog>

namespace ws {

/// Chooses a worksheet's rows, exercises and paper.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(RowPtr row, QWidget* parent);

    Worksheet worksheet() const;

private:
    void refresh();

    Ui::WorksheetDialog ui_{};
    RowPtr row_;
};

} // namespace ws
