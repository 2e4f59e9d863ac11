#include "gui/window/new_game_dialog.h"

#include "control/fresh_seed.h"
#include "formats/words/amount_text.h"
#include "formats/words/rules_text.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"

#include <QPushButton>

namespace ws {
namespace {
constexpr int plainGradeIndex = 3;
constexpr int mostCoinsOffered = 100;
} // namespace

NewGameDialog::NewGameDialog(const Row& inHand, QWidget* parent) : QDialog(parent)
{
    ui_.setupUi(this);
    ui_.buttons->button(QDialogButtonBox::Ok)->setText(tr("Play"));
    ui_.form->setRowVisible(ui_.seedLayout, false);
    for (QComboBox* box : findChildren<QComboBox*>())
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy() != nullptr) // A form aligns labels with the tops of their fields.
            label->setMinimumHeight(ui_.game->sizeHint().height());
    }
    ui_.rule->setFixedHeight(2 * fontMetrics().lineSpacing());
    showPreferences();
    reseed();
    if (inHand.size() <= mostCoinsOffered) {
        ui_.typed->setPlainText(rowText(inHand));
        ui_.typed->selectAll();
    }

    connect(ui_.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(ui_.typed, &RowEdit::entered, this, &QDialog::accept);
    connect(&job_, &JobChannel::refused, this, &NewGameDialog::showRefusal);
    for (const QSpinBox* box : {ui_.parameter, ui_.count, ui_.low, ui_.high, ui_.seed})
        connect(box, &QSpinBox::valueChanged, this, &NewGameDialog::startAfresh);
    for (const QComboBox* box : {ui_.game, ui_.kind, ui_.grade, ui_.starter})
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::startAfresh);
    connect(ui_.kind, &QComboBox::activated, this, [this] {
        if (typing())
            ui_.typed->setFocus();
    });
    connect(ui_.opponent, &QComboBox::activated, this, [this](int index) {
        preferences_.opponent = opponents_[index];
        startAfresh();
    });
    connect(ui_.typed, &QPlainTextEdit::textChanged, this, &NewGameDialog::startAfresh);
    connect(ui_.reading, &QComboBox::activated, this, [this](int index) { read(readings_[index].options); });
    connect(ui_.reseed, &QPushButton::clicked, this, &NewGameDialog::reseed);
    connect(ui_.more, &QToolButton::clicked, this, [this] {
        ui_.more->setEnabled(false);
        startAfresh();
        ui_.seed->setFocus();
        ui_.seed->selectAll();
    });
    startAfresh();
    offerOpponents();
}

void NewGameDialog::accept()
{
    acceptWhenReady_ = job_.busy();
    if (acceptWhenReady_ || !game_)
        return;
    preferences_.opponent = opponents_[ui_.opponent->currentIndex()];
    preferences_.save();
    game_->game.seats = preferences_.seats();
    emit chosen(*game_, typing() || ui_.seed->value() != drawnSeed_);
    QDialog::accept();
}

void NewGameDialog::showPreferences()
{
    const DealWish& wish = preferences_.wish;
    for (const Rules rules : Rules::all()) {
        ui_.game->addItem(rulesTitle({rules.game}));
        if (rules.parameter > 0) {
            ui_.parameter->setMaximum(rules.info().mostParameter);
            ui_.parameter->setValue(rules.game == wish.rules.game ? wish.rules.parameter : rules.parameter);
        }
    }
    ui_.game->setCurrentIndex(wish.rules.game);
    ui_.kind->setCurrentIndex(static_cast<int>(wish.coins.currency));
    ui_.count->setValue(wish.coins.count);
    ui_.low->setValue(static_cast<int>(wish.coins.low));
    ui_.high->setValue(static_cast<int>(wish.coins.high));
    ui_.grade->setCurrentIndex(wish.grade ? static_cast<int>(*wish.grade) : plainGradeIndex);
    ui_.starter->setCurrentIndex(static_cast<int>(wish.seat));
}

void NewGameDialog::readPreferences()
{
    DealWish& wish = preferences_.wish;
    wish.rules = {ui_.game->currentIndex()};
    wish.rules.parameter = std::min(ui_.parameter->value(), wish.rules.info().mostParameter);
    wish.seat = preferences_.opponent.human() ? Player::First : bothPlayers[ui_.starter->currentIndex()];
    if (typing())
        return;
    wish.coins = {static_cast<Currency>(ui_.kind->currentIndex()), ui_.count->value(),
                  static_cast<Seed>(ui_.seed->value()), ui_.low->value(), ui_.high->value()};
    const int grade = ui_.grade->currentIndex();
    wish.grade = grade == plainGradeIndex ? std::nullopt : std::optional(static_cast<Grade>(grade));
}

void NewGameDialog::reseed()
{
    drawnSeed_ = static_cast<int>(freshSeed());
    ui_.seed->setValue(drawnSeed_);
}

void NewGameDialog::startAfresh()
{
    readPreferences();
    const DealWish& wish = preferences_.wish;
    const bool seedUnfolded = !ui_.more->isEnabled();
    acceptWhenReady_ = false;
    ui_.rule->setText(ruleSentence(wish.rules));
    ui_.parameter->setVisible(wish.rules.parameter > 0);
    ui_.count->setVisible(!typing());
    ui_.more->setVisible(!typing() && !seedUnfolded);
    ui_.form->setRowVisible(ui_.rangeLayout, !typing() && wish.coins.currency == Currency::None);
    ui_.form->setRowVisible(ui_.typed, typing());
    ui_.form->setRowVisible(ui_.reading, false);
    ui_.form->setRowVisible(ui_.grade, !typing());
    ui_.form->setRowVisible(ui_.starter, !preferences_.opponent.human());
    ui_.form->setRowVisible(ui_.seedLayout, !typing() && seedUnfolded);
    ui_.buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
    if (typing())
        return read({});
    job_.run([wish, seats = preferences_.seats()](
                 const CancelToken& token) { return WishedGame::deal(wish, seats, token); },
             [this](const WishedGame& wished) {
                 showGame(wished,
                          tr("%1.").arg(Wording::summary(wished.game.history.row())) + u' ' + wished.remark);
             });
}

void NewGameDialog::read(ReadOptions options)
{
    options.rules = preferences_.wish.rules;
    job_.run(
        [options, text = ui_.typed->rowText()](const CancelToken& token) { return readRows(text, options, token); },
        [this](const ReadRows& read) {
            showGame(WishedGame{{.history = History(read.row()), .options = {.seed = freshSeed()}}, {}},
                     Wording::reading(*read.row(), read.remarks));
        });
}

void NewGameDialog::showGame(std::optional<WishedGame> game, const QString& outcome)
{
    game_ = std::move(game);
    ui_.preview->setRow(game_ ? game_->game.history.sharedRow() : nullptr);
    ui_.outcome->setText(typing() && ui_.typed->rowText().isEmpty() ? QString() : outcome);
    announce(*ui_.typed, outcome);
    ui_.buttons->button(QDialogButtonBox::Ok)->setEnabled(game_.has_value());
    offerOpponents();
    if (acceptWhenReady_ && isVisible())
        accept();
}

void NewGameDialog::showRefusal(const Refusal& refusal)
{
    showGame(std::nullopt, refusal.message());
    if (const auto* question = dynamic_cast<const AmbiguousRow*>(&refusal)) {
        readings_ = question->readings();
        ui_.reading->clear();
        for (const AmbiguousRow::Reading& reading : readings_)
            ui_.reading->addItem(reading.label);
        ui_.form->setRowVisible(ui_.reading, true);
    }
}

void NewGameDialog::offerOpponents()
{
    opponents_.clear();
    ui_.opponent->clear();
    for (const StrategyKind* kind : strategiesByStrength()) {
        const Seat seat = Seat::of(*kind);
        if (!game_ || seat.canPlay(game_->game.history.row(), other(preferences_.wish.seat),
                                   game_->game.history.position())) {
            opponents_.push_back(seat);
            ui_.opponent->addItem(seatChoice(seat));
        }
    }
    const int strongest = ui_.opponent->count() - 1;
    opponents_.emplace_back();
    ui_.opponent->addItem(tr("A friend, at this computer"));
    const auto wanted = std::ranges::find(opponents_, preferences_.opponent);
    ui_.opponent->setCurrentIndex(wanted == opponents_.end() ? strongest
                                                             : static_cast<int>(wanted - opponents_.begin()));
}

} // namespace ws
