#pragma once

// The felt is dark under any palette, so its inks are its own.

#include "gui/common/look.h"

namespace ws::felt {

constexpr QRgb chalk = 0xf6f3e8;
constexpr QRgb brass = 0xffd36b;
constexpr QRgb inkOnBrass = 0x33250a;

inline QColor softChalk(double alpha = 0.8)
{
    return withAlpha(QColor(chalk), alpha);
}

/// The two players' colours, by side: see ValueStyle::side().
inline QColor colourOf(Player side)
{
    return QColor(side == Player::First ? 0x9cc6ff : 0xffb27a);
}

} // namespace ws::felt
