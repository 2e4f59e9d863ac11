#pragma once

#include "gui/board/board_state.h"
#include "gui/board/coin_places.h"

namespace ws {

/// Where everything goes on a board of some size.
struct BoardLayout {
    struct Tray {
        QRectF whole, name, seat, total, count;
        std::vector<CoinPlace> coins;
    };
    /// A move, and the coin that stands for it.
    struct Offer {
        Move move;
        CoinPlace coin;
    };

    QRectF bounds;
    double unit = 0; ///< About one line of text. Every other length follows it.
    Each<Player, Tray> trays;
    QRectF title, headline, detail, rowArea, race, goal, buttons;
    QRectF card; ///< Round the words of a finished game.
    QRectF stars;
    CoinPlaces row;
    std::vector<Offer> offers; ///< Of the moves whose coins have places.

    BoardLayout(const BoardState& state, QSizeF size);

    /// The end that an arrow key means. On a ring the row's left end may lie on the right.
    End endTowards(End arrow) const;
    /// The coins to be drawn, in the row and in the trays, from the back to the front.
    std::vector<CoinPlace> coins(const BoardState& state) const;
};

} // namespace ws
