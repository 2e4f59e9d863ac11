#pragma once

#include "gui/board/board_buttons.h"
#include "gui/board/board_stand_ins.h"

#include <QGraphicsView>

#include <map>

namespace ws {

class CoinItem;
class SeatBox;

/// The Coin Game tab: the felt, with its coins, trays, words and buttons.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(Workspace& workspace, const BoardCommands& commands);

    const BoardState& state() const { return state_; }
    /// Says something under the headline, until the user moves on.
    void tell(const Notice& notice);
    QSize minimumSizeHint() const override { return {240, 140}; }

private:
    void refresh();
    void arrange(bool animated);
    void arrangeCoins(bool animated);
    CoinItem* newCoin(const CoinPlace& place);
    void pressCoin(int place);
    std::optional<Move> moveOf(int place) const;
    /// Returns false if the key means nothing here.
    bool playKey(int key);
    void point(int step);

    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

    Workspace& workspace_;
    BoardState state_;
    BoardLayout layout_;
    QPixmap felt_;
    std::map<int, CoinItem*> coins_; ///< By their place in the row.
    Each<Player, SeatBox*> seats_;
    BoardButtons buttons_;
    BoardStandIns standIns_;
    std::optional<Notice> notice_;
    std::optional<int> hovered_;
    std::optional<Move> cursor_; ///< The move that the arrow keys have pointed at.
    QTimer landing_;             ///< Runs while a coin that has just been taken is in the air.
};

} // namespace ws
