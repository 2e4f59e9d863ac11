#pragma once

#include "control/jobs/job_channel.h"
#include "control/storage/deal_preferences.h"
#include "formats/rows/row_reader.h"
#include "ui_new_game_dialog.h"

namespace ws {

/// Chooses a game, its coins and its players, shows the row as the choices change, and remembers them.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// A row of one's own starts as the one in hand, so that it can be tried under other rules.
    NewGameDialog(const Row& inHand, QWidget* parent);

    /// Waits for the row if it is still being made, and stays open if there is none.
    void accept() override;

signals:
    /// `brought`: the user gave the row, or its seed.
    void chosen(const ws::WishedGame& game, bool brought);

private:
    void showPreferences();
    void readPreferences();
    bool typing() const { return ui_.kind->currentIndex() + 1 == ui_.kind->count(); }
    void reseed();
    void startAfresh();
    void read(ReadOptions options);
    void showGame(std::optional<WishedGame> game, const QString& outcome);
    void showRefusal(const Refusal& refusal);
    void offerOpponents();

    Ui::NewGameDialog ui_{};
    DealPreferences preferences_ = DealPreferences::load();
    std::vector<Seat> opponents_;
    std::optional<WishedGame> game_;
    int drawnSeed_ = 0;
    std::vector<AmbiguousRow::Reading> readings_;
    bool acceptWhenReady_ = false;
    JobChannel job_;
};

} // namespace ws
