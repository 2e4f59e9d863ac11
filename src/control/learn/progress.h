#pragma once

#include "control/game/game_controller.h"

namespace ws {

struct Stars {
    bool won = false;
    bool unaided = false;
    bool bestTotal = false;

    int count() const { return static_cast<int>(won) + static_cast<int>(unaided) + static_cast<int>(bestTotal); }
};

/// What the user has achieved in lessons and puzzles. It is kept in the settings.
class Progress : public QObject {
    Q_OBJECT

public:
    explicit Progress(const GameController& game);

    /// What the game on the board has earned; empty unless it is a puzzle whose debrief is known.
    std::optional<Stars> earned() const;

    /// The most that one attempt has earned.
    static int stars(const QString& puzzle);
    /// How many puzzles with a code have been won unaided.
    static int codesSolved();
    static bool lessonDone(const QString& lesson);
    static void finishLesson(const QString& lesson);

private:
    void record();

    const GameController& game_;
};

} // namespace ws
