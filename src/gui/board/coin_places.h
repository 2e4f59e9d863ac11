#pragma once

#include "coins/game/row.h"

#include <QPainterPath>
#include <QRectF>

namespace ws {

struct CoinPlace {
    int index = 0; ///< In the row.
    QPointF centre;
    double diameter = 0;

    QRectF rect() const { return {centre.x() - diameter / 2, centre.y() - diameter / 2, diameter, diameter}; }
    bool operator==(const CoinPlace&) const = default;
};

/// Where a row's coins lie in an area. A row that is shown whole keeps a place for each coin, taken or not, so that
/// nothing moves under the pointer.
struct CoinPlaces {
    enum class Shape : std::uint8_t { Straight, Wrapped, Ring };

    Shape shape = Shape::Straight;
    std::vector<CoinPlace> places;
    QPainterPath track; ///< The way along a wrapped row, or round a ring.
    QRectF gap;         ///< Stands for the coins that have no place.
    int coinsInGap = 0;

    /// In a line, or wrapped like text if that makes the coins much larger, or in a ring.
    static CoinPlaces whole(const Row& row, const QRectF& area);
    /// In a line, whatever the game.
    static CoinPlaces straight(const Row& row, const QRectF& area);
    /// Only the coins near each end of those that are left.
    static CoinPlaces ends(const Row& row, Stretch left, const QRectF& area);

    /// Null if that coin has no place.
    const CoinPlace* find(int index) const;
};

} // namespace ws
