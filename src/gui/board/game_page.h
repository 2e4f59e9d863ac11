#pragma once

#include "ui_game_page.h"

namespace ws {

class BoardView;
class Exporter;
struct Workspace;

/// The Coin Game tab: the board, and under it what is happening and what can be done next.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(Workspace& workspace, Exporter& exporter);

signals:
    void reviewWanted();
    void rematchWanted();
    void backWanted();

private:
    void refresh();
    QString status() const;

    Ui::GamePage ui_{};
    Workspace& workspace_;
    BoardView* board_;
};

} // namespace ws
