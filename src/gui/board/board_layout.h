#pragma once

#include "gui/board/board_state.h"

#include <QRectF>

namespace ws {

struct CoinPlace {
    int index = 0; ///< In the row.
    QPointF centre;
    double diameter = 0;

    QRectF rect() const { return {centre.x() - diameter / 2, centre.y() - diameter / 2, diameter, diameter}; }
    bool operator==(const CoinPlace&) const = default;
};

/// Where everything goes on a board of some size.
struct BoardLayout {
    struct Tray {
        QRectF whole, name, seat, description, total;
        std::vector<CoinPlace> coins;
    };

    QRectF bounds;
    double unit = 0; ///< About one line of text. Every other length follows it.
    Each<Player, Tray> trays;
    QRectF value;
    QRectF row;
    QRectF message;
    /// A row that fits keeps a place for each coin, taken or not, so that nothing moves under the pointer. A longer
    /// one has places only for the coins near its ends.
    std::vector<CoinPlace> places;
    QRectF gap; ///< Stands for the coins that have no place.
    int coinsInGap = 0;

    BoardLayout(const BoardState& state, QSizeF size, double em);

    /// Null if that coin has no place in the row.
    const CoinPlace* placeOf(int index) const;
    const CoinPlace* placeAt(QPointF point) const;
    /// The coins to be drawn, in the row and in the trays, from the back to the front.
    std::vector<CoinPlace> coins(const Row& dealt, Stretch left) const;
    /// The moves whose coins have places.
    std::vector<std::pair<Move, CoinPlace>> offers(const Row& dealt, const Position& position) const;
};

} // namespace ws
