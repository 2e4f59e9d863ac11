#pragma once

#include "coins/game/row.h"

#include <QRectF>
#include <QString>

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
    /// The amount, in lines. A long one breaks only before its point or after a thousands comma, so that no line
    /// can be taken for an amount of its own.
    QString inscription() const;
};

/// No coin is larger.
constexpr double largestCoinMillimetres = 31;

/// What a coin and its shadow cover, round its centre.
QRectF coinBounds(double diameter);

/// `lift`, from 0 to 1, raises the coin off its shadow.
void paintCoin(QPainter& painter, const Look& look, const CoinFace& coin, QPointF centre, double diameter,
               double lift = 0);

/// The same, for a coin that is painted again and again. On screen it is copied from a cache of pictures.
void stampCoin(QPainter& painter, const Look& look, const CoinFace& coin, QPointF centre, double diameter);

} // namespace ws
