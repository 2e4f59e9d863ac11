#pragma once

#include "coins/game/row.h"
#include "stepping/range.h"

#include <QString>

namespace ws {

// Lessons are the JSON files in resources/lessons; docs/architecture.md describes them.

struct LessonPage {
    enum class View : std::uint8_t { Board, Tree, Table, Compare };
    enum class Task : std::uint8_t {
        None,
        Play,    ///< Best moves, to the end of the game.
        Predict, ///< The value of `fact`.
        Watch,   ///< The walkthrough of `topic`, to its end,
        Quiz,    ///< or its questions.
    };

    RowPtr row;
    std::optional<stepping::Range> range; ///< If the page is about stepping numbers.
    Task task = Task::None;
    QString fact;
    QString topic;
    View view = View::Board; ///< What is in front, unless that is the stage.
    bool answers = false;
    bool marksEvenPlaces = false;

    QString text;       ///< Each number is written {NUMBER=FACT}, so that a test can check it.
    QString hint;       ///< Follows a wrong number.
    QString conclusion; ///< Shown when the task is done.

    bool onStage() const { return task == Task::Watch || task == Task::Quiz; }
};

struct Lesson {
    QString name; ///< Under which it is remembered as done.
    QString title;
    std::vector<LessonPage> pages;
};

std::vector<Lesson> loadLessons();

/// A lesson's text as people read it.
QString withoutFacts(QString text);

} // namespace ws
