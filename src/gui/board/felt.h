#pragma once

// The felt is dark under any palette, so its inks are its own.

#include "gui/board/coin_places.h"
#include "gui/common/look.h"

namespace ws::felt {

constexpr QRgb chalk = 0xf6f3e8;
constexpr QRgb brass = 0xffd36b;
constexpr QRgb inkOnBrass = 0x33250a;

// Sizes of text, in a BoardLayout's units. They are few, because each one is a font to load.
constexpr double smallText = 0.72;
constexpr double bodyText = 0.84;
constexpr double headingText = 1.2;
constexpr double totalText = 1.8;

inline QColor softChalk(double alpha = 0.8)
{
    return withAlpha(QColor(chalk), alpha);
}

/// The two players' colours, by side: see ValueStyle::side().
inline QColor colourOf(Player side)
{
    return QColor(side == Player::First ? 0x9cc6ff : 0xffb27a);
}

/// The cloth. A preview is on a blue one, so that it can't be taken for the game.
void paintCloth(QPainter& painter, const Look& look, const QRectF& area, bool preview = false);

/// The way along a wrapped row, or round a ring.
void paintTrack(QPainter& painter, const CoinPlaces& row);

/// The place of a coin that has gone. `side` took it, if anyone did.
void paintHollow(QPainter& painter, const Look& look, const CoinPlace& place, const QString& amount,
                 std::optional<Player> side, const QString& name = {});

} // namespace ws::felt
