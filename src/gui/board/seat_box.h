#pragma once

#include "gui/board/board_state.h"

#include <QComboBox>

class QSpinBox;

namespace ws {

/// Chooses who plays one side, from those who can. It is painted to belong on the felt, and brings along a box for
/// the depth of a strategy that has one.
class SeatBox : public QComboBox {
    Q_OBJECT

public:
    SeatBox(Player player, QWidget* board);

    void follow(const BoardState& state, const QRectF& area);
    void hidePopup() override;

signals:
    void chosen(ws::Seat seat);

private:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    Player player_;
    Seat seat_;
    std::vector<Seat> offered_;
    QSpinBox* depth_;
};

} // namespace ws
