#pragma once

#include "gui/board/board_layout.h"

class QAction;

namespace ws {

class FeltButton;
class SpeedBox;

/// The window's commands that the board also offers.
struct BoardCommands {
    QAction* undo;
    QAction* redo;
    QAction* hint;
    QAction* newDeal;
    QAction* rematch;
    QAction* review;
    QAction* backToGame;
};

/// The one line of buttons on the felt, which holds only those that apply.
class BoardButtons : public QObject {
    Q_OBJECT

public:
    BoardButtons(Workspace& workspace, const BoardCommands& commands, QWidget& board);

    void follow(const BoardState& state, const BoardLayout& layout);
    /// What Enter does once the game is over.
    void pressDefault();

private:
    /// Null stands for a place that is kept free, so that its neighbours don't move.
    QList<QWidget*> wanted(const BoardState& state) const;

    Workspace& workspace_;
    QList<QWidget*> all_;
    FeltButton* undo_;
    FeltButton* hint_;
    FeltButton* redo_;
    FeltButton* nextDeal_;
    FeltButton* tryAgain_;
    FeltButton* rematch_;
    FeltButton* review_;
    FeltButton* playFromHere_;
    FeltButton* backToGame_;
    FeltButton* pause_;
    FeltButton* step_;
    FeltButton* skip_;
    SpeedBox* speed_;
};

} // namespace ws
