#pragma once

#include <QIcon>

#include <cstdint>

namespace ws {

enum class Glyph : std::uint8_t {
    First,
    Back,
    Forward,
    More,
    Bin,
    Warning,
    Close,
};

/// A line drawing in the palette's text colour, sharp at any size.
QIcon icon(Glyph glyph);

} // namespace ws
