#include "gui/study/worksheet_dialog.h"

#include "coins/dealing/exercise.h"
#include "control/fresh_seed.h"
#include "study/coins/coin_course.h"

#include <QPushButton>

namespace ws {

WorksheetDialog::WorksheetDialog(RowPtr row, QWidget* parent) : QDialog(parent), row_(std::move(row))
{
    constexpr int fewestCoins = 4;
    constexpr int usualLeaves = 16;
    ui_.setupUi(this);
    ui_.versions->setMaximum(Worksheet::mostVersions);
    ui_.coins->setRange(fewestCoins, mostCoinsWithLeaves(row_->rules(), Worksheet::mostLeaves));
    ui_.coins->setValue(mostCoinsWithLeaves(row_->rules(), usualLeaves));
    ui_.seed->setValue(static_cast<int>(freshSeed()));
    ui_.source->setCurrentIndex(row_->size() > ui_.coins->maximum() ? 1 : 0);
    ui_.paper->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    ui_.note->setProperty("lines", 2);

    connect(ui_.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(ui_.source, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    for (const QCheckBox* box : {ui_.minimax, ui_.alphaBeta, ui_.table})
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::refresh);
    refresh();
}

Worksheet WorksheetDialog::worksheet() const
{
    Worksheet chosen{.row = row_,
                     .versions = ui_.source->currentIndex() == 0 ? 0 : ui_.versions->value(),
                     .coins = ui_.coins->value(),
                     .seed = static_cast<Seed>(ui_.seed->value()),
                     .paper = ui_.paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter};
    for (const auto& [box, topic] : {std::pair(ui_.minimax, topics::minimax),
                                     {ui_.alphaBeta, topics::alphaBeta},
                                     {ui_.table, topics::bottomUp}}) {
        if (box->isChecked())
            chosen.topics << topic;
    }
    return chosen;
}

void WorksheetDialog::refresh()
{
    const Worksheet chosen = worksheet();
    const bool tooLong = row_->size() > ui_.coins->maximum();
    for (QWidget* field : {ui_.versions, ui_.coins, ui_.seed})
        ui_.form->setRowVisible(field, chosen.versions > 0);
    ui_.note->setText(tooLong ? tr("This row is too long. A page has room for the tree of %Ln coin(s).", nullptr,
                                   ui_.coins->maximum())
                              : tr("The key is saved beside the worksheet, as a second PDF file."));
    ui_.buttons->button(QDialogButtonBox::Save)
        ->setEnabled((!tooLong || chosen.versions > 0) && !chosen.topics.isEmpty());
}

} // namespace ws
