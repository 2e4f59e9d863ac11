#pragma once

#include <string_view>

namespace ws {

/// How a game is written in the Python listings, and in its recurrence. The code can use `row` and its length `n`,
/// and K stands for the game's parameter.
struct Notation {
    std::string_view column; ///< The state is `i`, the first coin left, and this variable if there is one.
    std::string_view start;  ///< The opening state.
    std::string_view coins;  ///< The list of the coins left.
    /// Statements that put a list of moves in @. They can use `coins`. A move is {what it gains; the next state}.
    std::string_view moves;
    /// Loops over every state, the fewest coins first. The body follows the last line, one level further in if that
    /// is a loop.
    std::string_view loops;
    std::string_view next;        ///< For the recurrence: the cells that a state reads.
    std::string_view over;        ///< When no coin is left.
    const char* remark = nullptr; ///< What the recurrence leaves out. It is translated in the context "Rules".
};

} // namespace ws
