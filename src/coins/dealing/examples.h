#pragma once

#include "coins/game/row.h"

namespace ws {

struct Example {
    const char* title; ///< Translated in the context "Example".
    const char* point; ///< What it shows, likewise.
    RowPtr row;
};

/// The named rows. The first is the game that a new user sees.
const std::vector<Example>& examples();

} // namespace ws
