#include "gui/window/new_game_dialog.h"

#include "coins/dealing/deal.h"
#include "control/fresh_seed.h"
#include "formats/words/wording.h"

namespace ws {

NewGameDialog::NewGameDialog(QWidget* parent) : QDialog(parent)
{
    ui_.setupUi(this);
    ui_.buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
    connect(ui_.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&job_, &JobChannel::refused, this, &NewGameDialog::showRefusal);
    for (const QSpinBox* box : {ui_.count, ui_.low, ui_.high, ui_.seed})
        connect(box, &QSpinBox::valueChanged, this, &NewGameDialog::startAfresh);
    connect(ui_.kind, &QComboBox::currentIndexChanged, this, &NewGameDialog::startAfresh);
    connect(ui_.source, &QTabWidget::currentChanged, this, &NewGameDialog::startAfresh);
    connect(ui_.typed, &QPlainTextEdit::textChanged, this, &NewGameDialog::startAfresh);
    connect(ui_.reading, &QComboBox::activated, this, [this](int index) { read(readings_[index].options); });
    connect(ui_.reseed, &QPushButton::clicked, this, [this] {
        drawnSeed_ = static_cast<int>(freshSeed());
        ui_.seed->setValue(drawnSeed_);
    });
    ui_.reseed->click();
}

void NewGameDialog::accept()
{
    acceptWhenReady_ = job_.busy();
    if (acceptWhenReady_ || !row_)
        return;
    if (ui_.source->currentWidget() == ui_.typeTab || ui_.seed->value() != drawnSeed_)
        emit typed(row_);
    else
        emit dealt(row_);
    QDialog::accept();
}

void NewGameDialog::startAfresh()
{
    acceptWhenReady_ = false;
    ui_.reading->hide();
    ui_.buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
    if (ui_.source->currentWidget() == ui_.typeTab) {
        ui_.typed->setFocus();
        read({});
        return;
    }
    const Currency currency =
        std::array{Currency::Pound, Currency::Dollar, Currency::Euro, Currency::None}[ui_.kind->currentIndex()];
    ui_.dealLayout->setRowVisible(ui_.rangeLayout, currency == Currency::None);
    const auto [low, high] = std::minmax({ui_.low->value(), ui_.high->value()});
    const Deal recipe{currency, ui_.count->value(), static_cast<Seed>(ui_.seed->value()), low, high};
    job_.run([recipe](const CancelToken&) { return deal(recipe); },
             [this](const RowPtr& row) { showRow(row, tr("%1.").arg(Wording::summary(*row))); });
}

void NewGameDialog::read(const ReadOptions& options)
{
    job_.run(
        [options, text = ui_.typed->rowText()](const CancelToken& token) { return readRows(text, options, token); },
        [this](const ReadRows& read) { showRow(read.row(), Wording::reading(*read.row(), read.remarks)); });
}

void NewGameDialog::showRow(RowPtr row, const QString& outcome)
{
    row_ = std::move(row);
    ui_.preview->setRow(row_);
    ui_.outcome->setText(outcome);
    announce(*ui_.typed, outcome);
    ui_.buttons->button(QDialogButtonBox::Ok)->setEnabled(row_ != nullptr);
    if (acceptWhenReady_ && isVisible())
        accept();
}

void NewGameDialog::showRefusal(const Refusal& refusal)
{
    showRow(nullptr, refusal.message());
    if (const auto* question = dynamic_cast<const AmbiguousRow*>(&refusal)) {
        readings_ = question->readings();
        ui_.reading->clear();
        for (const AmbiguousRow::Reading& reading : readings_)
            ui_.reading->addItem(reading.label);
        ui_.reading->show();
    }
}

} // namespace ws
