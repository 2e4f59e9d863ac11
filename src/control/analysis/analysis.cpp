#include "control/analysis/analysis.h"

namespace ws {

Analysis::Analysis(Workspace& workspace) : workspace_(workspace)
{
    connect(&workspace.game, &GameController::replaced, this, [this] {
        job_.cancel();
        discard();
        emit changed();
    });
    connect(&workspace.game, &GameController::changed, this, &Analysis::invalidate);
    connect(&workspace.display, &DisplayOptions::answersChanged, this, &Analysis::invalidate);
    connect(&job_, &JobChannel::refused, this, [this](const Refusal& refusal) {
        obstacle_ = refusal.message();
        emit changed();
    });
}

void Analysis::setActive(bool active)
{
    if (std::exchange(active_, active) != active && active)
        invalidate();
}

void Analysis::invalidate()
{
    obstacle_ = findObstacle();
    awaitsAnswers_ = obstacle_.isEmpty() && !workspace_.display.answers();
    if (awaitsAnswers_)
        obstacle_ = tr("This would give the answers away, so it waits for Show Answers.");
    if (active_ && obstacle_.isEmpty()) {
        compute();
    } else {
        job_.cancel();
        discard();
    }
    emit changed();
}

} // namespace ws
