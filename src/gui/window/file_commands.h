#pragma once

#include "control/storage/game_loader.h"
#include "control/storage/game_saver.h"

class QMimeData;

namespace ws {

namespace Ui {
class MainWindow;
}
class Exporter;

/// The ways in and out for a game: files, the clipboard, and drops on the window.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const GameController& game, Ui::MainWindow& ui, const GameKeeper& keeper, GameLoader& loader,
                 GameSaver& saver, Exporter& exporter);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void load(const QMimeData* data);

    void saveAs();
    void listRecentFiles();
    void showTitle();

    Ui::MainWindow& ui_;
    GameLoader& loader_;
    GameSaver& saver_;
};

} // namespace ws
