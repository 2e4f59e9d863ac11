#pragma once

#include <QObject>

namespace ws {

namespace Ui {
class MainWindow;
}
class GameLoader;
class WindowLayout;
struct Workspace;

/// The actions that start a game or move in it.
class GameCommands : public QObject {
    Q_OBJECT

public:
    GameCommands(Workspace& workspace, Ui::MainWindow& ui, const WindowLayout& layout, GameLoader& loader);

private:
    void connectNewGames(GameLoader& loader);
    void connectMoves();
    void enable();

    Workspace& workspace_;
    Ui::MainWindow& ui_;
    const WindowLayout& layout_;
};

} // namespace ws
