#pragma once

#include "control/game/moves_model.h"

#include <QWidget>

class QPushButton;
class QTableView;
class QToolButton;

namespace ws {

/// The moves as a line of chips. Choosing one goes to the position after it.
class MovesStrip : public QWidget {
    Q_OBJECT

public:
    explicit MovesStrip(GameController& game);

private:
    void follow();
    void sizeChips();
    void changeEvent(QEvent* event) override;

    GameController& game_;
    MovesModel model_;
    QTableView* moves_;
    QPushButton* variation_;
    QToolButton* back_ = nullptr;
    QToolButton* forward_ = nullptr;
};

} // namespace ws
