#pragma once

#include "control/game/game_controller.h"
#include "formats/words/value_style.h"

namespace ws {

/// The switches that every view obeys, and whose side the values are told from.
///
/// A finished game shows its answers, and a puzzle hides them. Deals hide them until the user asks, and other games
/// show them until the user objects; those two choices are remembered.
class DisplayOptions : public QObject {
    Q_OBJECT

public:
    explicit DisplayOptions(GameController& game);

    ValueStyle style() const { return style_; }
    bool answers() const { return style_.answers; }
    bool animated() const { return animated_; }
    bool marksEvenPlaces() const { return marksEvenPlaces_; }

    void setAnswers(bool shown);
    /// Shows or hides the answers until this game ends or is replaced, or until nothing is imposed.
    void imposeAnswers(std::optional<bool> shown);
    /// Has the board number its places and mark the even ones, until this game is replaced.
    void markEvenPlaces();
    /// Goes back to before a move of the present line, for a human to make it, and hides the answers until then.
    void tryAgain(int move);
    void setMargin(bool margin);
    void setAnimated(bool animated);

signals:
    void answersChanged();
    /// Any part of style() has changed, or the marks have.
    void changed();

private:
    bool finished() const;
    void update();

    GameController& game_;
    ValueStyle style_;
    bool margin_ = false;
    bool animated_ = false;
    bool inDeals_;
    bool inOtherGames_;
    std::optional<bool> imposed_;
    bool retrying_ = false;
    bool marksEvenPlaces_ = false;
};

} // namespace ws
