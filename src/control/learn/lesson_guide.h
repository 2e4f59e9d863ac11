#pragma once

#include "control/learn/guide.h"
#include "control/learn/lesson.h"

namespace ws {

/// Leads through the lessons' pages, from one lesson on.
class LessonGuide : public Guide {
    Q_OBJECT

public:
    LessonGuide(Workspace& workspace, int lesson);

    void start() override;
    void next() override;
    void back() override;
    void answer(const QString& text) override;

private:
    const LessonPage& page() const { return lessons_[lesson_].pages[page_]; }
    int pageCount() const { return static_cast<int>(lessons_[lesson_].pages.size()); }
    void judge();
    void conclude();

    std::vector<Lesson> lessons_ = loadLessons();
    int lesson_;
    int page_ = 0;
    std::optional<Amount> openingValue_;
};

} // namespace ws
