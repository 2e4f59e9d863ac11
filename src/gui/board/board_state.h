#pragma once

#include "coins/analysis/hint.h"
#include "coins/game/seat.h"
#include "coins/strategies/parity_sets.h"
#include "formats/words/value_style.h"

namespace ws {

struct Workspace;

/// All that the board shows. It is a value, so an export can take it to another thread.
struct BoardState {
    RowPtr row;
    Position position;
    bool preview = false; ///< The position is not the game's.
    Seats seats;
    /// The indexes of the coins that each player took last, in order; more than a tray can hold.
    Each<Player, std::vector<int>> taken;
    ValueStyle style;
    std::optional<Amount> value;
    std::optional<Hint> hint;
    std::optional<ParitySets> paritySets;
    std::optional<Stretch> marked;
    QString message;

    static BoardState of(const Workspace& workspace);
};

} // namespace ws
