#include "control/learn/guide.h"

#include "formats/words/wording.h"

namespace ws {

Guide::Guide(Workspace& workspace) : workspace_(workspace)
{
    connect(&workspace.game, &GameController::replaced, this, [this] {
        lastGoodEntry_ = 0;
        if (!workspace_.game.borrower())
            emit finished();
    });
}

Guide::~Guide()
{
    workspace_.game.disconnect(this);
    workspace_.game.giveBack();
    workspace_.display.imposeAnswers(std::nullopt);
}

void Guide::setCard(GuideCard card)
{
    card_ = std::move(card);
    emit changed();
}

void Guide::setFeedback(const QString& feedback, GuideCard::Mood mood, bool canRetry)
{
    card_.feedback = feedback;
    card_.mood = mood;
    card_.canRetry = canRetry;
    emit changed();
}

bool Guide::judgePlay(Amount target)
{
    const GameController& game = workspace_.game;
    if (game.computerToMove())
        return false;
    if (*game.value() < target) {
        if (!card_.canRetry) {
            setFeedback(tr("That slipped. %1 With best play from here: %2.")
                            .arg(Wording::lastMove(game.game()), Wording::result(game.row(), *game.value())),
                        GuideCard::Mood::Wrong, true);
        }
        return false;
    }
    if (game.position().over())
        return true;
    lastGoodEntry_ = game.history().current();
    setFeedback(lastGoodEntry_ == 0 ? QString() : tr("Good so far."), GuideCard::Mood::Neutral);
    return false;
}

} // namespace ws
