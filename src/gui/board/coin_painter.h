#pragma once

#include "coins/game/amount.h"

#include <QPointF>

class QPainter;

namespace ws {

struct Look;

/// The real coin's diameter in millimetres, or a token's where no coin has that value.
double coinMillimetres(Amount amount, Unit unit);
/// No coin is larger.
constexpr double largestCoinMillimetres = 31;

/// `lift`, from 0 to 1, raises the coin off its shadow. Paints within one diameter of the centre.
void paintCoin(QPainter& painter, const Look& look, Amount amount, Unit unit, QPointF centre, double diameter,
               double lift = 0);

} // namespace ws
