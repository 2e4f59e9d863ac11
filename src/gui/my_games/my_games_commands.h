#pragma once

#include "control/storage/game_saver.h"

#include <QPointer>

class QDialog;

namespace ws {

namespace Ui {
class MainWindow;
}

/// The ways to the kept games, the sign that they aren't being kept, and the last word before a quit loses one.
class MyGamesCommands : public QObject {
    Q_OBJECT

public:
    MyGamesCommands(GameController& game, GameKeeper& keeper, GameSaver& saver, Ui::MainWindow& ui);
    ~MyGamesCommands() override;

private:
    void refresh();
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Saves all that can be saved. If anything can't, it asks, and returns false.
    bool readyToQuit();

    GameKeeper& keeper_;
    GameSaver& saver_;
    Ui::MainWindow& ui_;
    QPointer<QDialog> list_;
    bool quitAnyway_ = false;
};

} // namespace ws
