#pragma once

#include "control/game/display_options.h"
#include "control/game/game_controller.h"
#include "control/game/selection.h"
#include "control/learn/progress.h"
#include "control/learn/study.h"
#include "control/notices.h"

namespace ws {

/// The state that one window's views share.
struct Workspace {
    /// Hints, replies and tree values have this thread to themselves.
    EngineThread solver;
    GameController game{solver};
    Selection selection{game};
    DisplayOptions display{game};
    Progress progress{game};
    Study study;
    Notices notices;

    Workspace()
    {
        QObject::connect(&game, &GameController::refused, &notices, &Notices::refuse);
        QObject::connect(&study.job(), &JobChannel::refused, &notices, &Notices::refuse);
    }

    /// The position on the board: the one previewed, or else the game's.
    const Position& shownPosition() const
    {
        return selection.preview() ? selection.preview()->position : game.position();
    }
    bool previewing() const { return shownPosition() != game.position(); }
};

} // namespace ws
