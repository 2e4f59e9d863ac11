#include "control/learn/progress.h"

#include "control/learn/puzzles.h"

#include <QSettings>

namespace ws {

Progress::Progress(const GameController& game) : game_(game)
{
    connect(&game, &GameController::debriefKnown, this, &Progress::record);
}

std::optional<Stars> Progress::earned() const
{
    const Game& game = game_.game();
    if (game.billing.puzzle.empty() || !game_.debrief())
        return std::nullopt;
    // It is won only by moves that the player made, against moves that Perfect made.
    const History& history = game.history;
    const Player you = loneHuman(game.seats).value();
    bool won = outcomeFor(you, history.row(), history.position().totals[Player::First]) == Outcome::Win;
    for (int entry = history.current(); entry > 0; entry = history[entry].parent) {
        const bool yours = history[entry].position.mover() != you;
        won = won && history[entry].playedBy == (yours ? Seat{} : Seat::of(strategies::perfect));
    }
    return Stars{.won = won, .unaided = won && !game.billing.aided, .bestTotal = won && !game_.debrief()->mistake};
}

int Progress::stars(const QString& puzzle)
{
    return QSettings().value("stars/" + puzzle).toInt();
}

int Progress::codesSolved()
{
    const QSettings settings;
    int solved = 0;
    for (const char* grade : {"E", "M", "H"})
        solved += settings.value(QStringLiteral("puzzlesSolved/") + grade).toInt();
    return solved;
}

bool Progress::lessonDone(const QString& lesson)
{
    return QSettings().value("lessonsDone/" + lesson).toBool();
}

void Progress::finishLesson(const QString& lesson)
{
    QSettings().setValue("lessonsDone/" + lesson, true);
}

void Progress::record()
{
    const QString puzzle = QString::fromStdString(game_.game().billing.puzzle);
    const Stars now = earned().value_or(Stars());
    QSettings settings;
    if (now.count() > stars(puzzle))
        settings.setValue("stars/" + puzzle, now.count());
    if (now.unaided && Puzzles::isCode(puzzle) && !settings.contains("codesSolved/" + puzzle)) {
        const QString count = "puzzlesSolved/" + puzzle.left(1);
        settings.setValue(count, settings.value(count).toInt() + 1);
        settings.setValue("codesSolved/" + puzzle, true);
    }
}

} // namespace ws
