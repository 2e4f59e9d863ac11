#pragma once

#include "control/workspace.h"

namespace ws {

/// What the board says. It is worked out afresh from the game, so it is never stale.
struct Speech {
    QString title;    ///< The game, its rule and its billing.
    QString headline; ///< What to do, or who has won.
    QString detail;
    QString spoken; ///< For a screen reader, which has not seen the last move.

    /// `value` is that of the position shown, if it is known.
    static Speech of(const Workspace& workspace, std::optional<Amount> value);

    Q_DECLARE_TR_FUNCTIONS(Speech)
};

} // namespace ws
