#pragma once

#include <cstdint>

namespace ws {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Sets the application's style and palette. The system decides only between light and dark.
void applyTheme(Theme theme);

} // namespace ws
