#pragma once

#include "coins/game/seat.h"

#include <QComboBox>

class QSpinBox;

namespace ws {

/// Chooses who plays one side. It is painted to belong on the felt, and brings along a box for the depth of a
/// strategy that has one.
class SeatBox : public QComboBox {
    Q_OBJECT

public:
    SeatBox(Player player, QWidget* board);

    void setSeat(Seat seat);
    void place(const QRectF& area);

    void hidePopup() override;

signals:
    void chosen(ws::Seat seat);

private:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    Seat seat_;
    QSpinBox* depth_;
};

} // namespace ws
