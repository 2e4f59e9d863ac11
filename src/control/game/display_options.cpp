#include "control/game/display_options.h"

#include <QSettings>

namespace ws {

DisplayOptions::DisplayOptions(GameController& game)
    : game_(game), inDeals_(QSettings().value("showAnswersInDeals", false).toBool()),
      inOtherGames_(QSettings().value("showAnswers", true).toBool())
{
    connect(&game, &GameController::replaced, this, [this] {
        imposed_.reset();
        retrying_ = false;
        marksEvenPlaces_ = false;
    });
    connect(&game, &GameController::changed, this, &DisplayOptions::update);
    connect(&game, &GameController::moved, this, [this] {
        retrying_ = false;
        if (game_.position().over())
            imposed_.reset();
        update();
    });
    update();
}

void DisplayOptions::setAnswers(bool shown)
{
    const Billing& billing = game_.game().billing;
    if (std::exchange(retrying_, false) || imposed_ || finished() || !billing.puzzle.empty())
        return imposeAnswers(shown);
    // Seeing the answers to a row under study is not asking for those of every deal.
    inOtherGames_ = shown;
    inDeals_ = shown && (inDeals_ || billing.dealt);
    QSettings settings;
    settings.setValue("showAnswers", inOtherGames_);
    settings.setValue("showAnswersInDeals", inDeals_);
    update();
}

void DisplayOptions::imposeAnswers(std::optional<bool> shown)
{
    imposed_ = shown;
    update();
}

void DisplayOptions::markEvenPlaces()
{
    marksEvenPlaces_ = true;
    emit changed();
}

void DisplayOptions::tryAgain(int move)
{
    retrying_ = true;
    game_.markAided();
    game_.goTo(game_.history().path()[move]);
    game_.setSeat(game_.position().mover(), {});
}

void DisplayOptions::setMargin(bool margin)
{
    margin_ = margin;
    update();
}

void DisplayOptions::setAnimated(bool animated)
{
    using namespace std::chrono_literals;
    animated_ = animated;
    game_.setReplyDelay(animated ? 650ms : 0ms);
}

bool DisplayOptions::finished() const
{
    return game_.history()[game_.history().tip()].position.over();
}

void DisplayOptions::update()
{
    const Billing& billing = game_.game().billing;
    const bool usual = billing.puzzle.empty() && (billing.dealt ? inDeals_ : inOtherGames_);
    const bool answers = !retrying_ && imposed_.value_or(finished() || usual);
    const ValueStyle before = std::exchange(style_, {answers, margin_, loneHuman(game_.game().seats)});
    if (answers && !finished())
        game_.markAided();
    if (before.answers != answers)
        emit answersChanged();
    if (before != style_)
        emit changed();
}

} // namespace ws
