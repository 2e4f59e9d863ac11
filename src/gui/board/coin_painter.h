#pragma once

#include "coins/game/row.h"

#include <QPointF>

class QPainter;

namespace ws {

struct Look;

/// A coin as it is drawn: a real one if there is one of its value, or else a chip.
struct CoinFace {
    Amount amount = 0;
    Unit unit;
    double rank = 0; ///< From 0 for its row's lowest to 1 for the highest. A chip's size and colour follow it.

    static CoinFace of(const Row& row, int index);
    double millimetres() const;
};

/// No coin is larger.
constexpr double largestCoinMillimetres = 31;

/// `lift`, from 0 to 1, raises the coin off its shadow. Paints within one diameter of the centre.
void paintCoin(QPainter& painter, const Look& look, const CoinFace& coin, QPointF centre, double diameter,
               double lift = 0);

} // namespace ws
