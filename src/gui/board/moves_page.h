#pragma once

#include "control/game/moves_model.h"

#include "ui_moves_page.h"

namespace ws {

/// The Moves dock: choosing a move goes to the position after it.
class MovesPage : public QWidget {
    Q_OBJECT

public:
    explicit MovesPage(GameController& game);

    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    void follow();

    Ui::MovesPage ui_{};
    GameController& game_;
    MovesModel model_;
};

} // namespace ws
