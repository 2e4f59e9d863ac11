#pragma once

#include "coins/game/row.h"
#include "stepping/range.h"

#include <QString>

namespace ws {

// Lessons are the JSON files in resources/lessons; docs/architecture.md describes them.

struct LessonPage {
    RowPtr row;
    std::optional<stepping::Range> range; ///< If the page is about stepping numbers.
    QString view;
    bool answers = false;
    bool marksEvenPlaces = false;
    QString text; ///< Each number is written {NUMBER=FACT}, so that a test can check it.
    QString task; ///< "play" for best play to the end, "watch" or "quiz" on the stage, a fact to predict, or empty.
    QString hint; ///< Follows a wrong number.
    QString conclusion; ///< Shown when the task is done.

    bool onStage() const { return task == u"watch" || task == u"quiz"; }
    bool asksNumber() const { return !task.isEmpty() && task != u"play" && !onStage(); }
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
