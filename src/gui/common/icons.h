#pragma once

#include <QIcon>

#include <cstdint>

namespace ws {

enum class Glyph : std::uint8_t {
    Deal,
    Rematch,
    Swap,
    Undo,
    Redo,
    Hint,
    Review,
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    ZoomIn,
    ZoomOut,
    Fit,
    Current,
    Expand,
    Export,
    List,
    Bin,
    Warning,
    Close,
};

/// A line drawing in the palette's text colour, sharp at any size.
QIcon icon(Glyph glyph);

} // namespace ws
