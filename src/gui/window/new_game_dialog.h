#pragma once

#include "control/jobs/job_channel.h"
#include "formats/rows/row_reader.h"

#include "ui_new_game_dialog.h"

namespace ws {

/// Deals a row or reads a typed one, and shows it as the user types.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewGameDialog(QWidget* parent);

    /// Waits for the row if it is still being made, and stays open if there is none.
    void accept() override;

signals:
    void dealt(const ws::RowPtr& row);
    /// The user gave the row, or its seed.
    void typed(const ws::RowPtr& row);

private:
    void startAfresh();
    void read(const ReadOptions& options);
    void showRow(RowPtr row, const QString& outcome);
    void showRefusal(const Refusal& refusal);

    Ui::NewGameDialog ui_{};
    RowPtr row_;
    int drawnSeed_ = 0;
    std::vector<AmbiguousRow::Reading> readings_;
    bool acceptWhenReady_ = false;
    JobChannel job_;
};

} // namespace ws
