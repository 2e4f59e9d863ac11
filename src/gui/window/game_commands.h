#pragma once

#include <QObject>

namespace ws {

namespace Ui {
class MainWindow;
}
class GameLoader;
struct Workspace;

/// The actions that start a game or move in it.
class GameCommands : public QObject {
    Q_OBJECT

public:
    GameCommands(Workspace& workspace, Ui::MainWindow& ui, GameLoader& loader);

private:
    void connectNewGames(GameLoader& loader);
    void connectMoves();
    void enable();

    Workspace& workspace_;
    Ui::MainWindow& ui_;
};

} // namespace ws
