#pragma once

#include "gui/board/board_stand_ins.h"

#include <QElapsedTimer>
#include <QGraphicsView>

#include <map>

namespace ws {

class CoinItem;
class SeatBox;

/// The table, with its coins and trays. Clicks are judged by where coins are going, not where they are, so one in
/// flight never holds up the next.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(Workspace& workspace);

    const BoardState& state() const { return state_; }
    QSize minimumSizeHint() const override { return {480, 240}; }

private:
    void refresh();
    void arrange(bool animated);
    void arrangeCoins(bool animated);
    void take(Move move);
    void chooseSeat(Player player, Seat seat);
    void explain(const QString& text);
    /// The move that a coin stands for, if there is one.
    std::optional<Move> moveOf(const CoinPlace* place) const;
    void liftCoinUnderPointer();

    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

    Workspace& workspace_;
    BoardState state_;
    BoardLayout layout_;
    QPixmap felt_;
    std::map<int, CoinItem*> coins_; ///< By their index in the row.
    Each<Player, SeatBox*> seats_;
    BoardStandIns standIns_;
    std::optional<QPointF> pointer_;
    QElapsedTimer sinceLastMove_;
    bool reachedByTab_ = false;
};

} // namespace ws
