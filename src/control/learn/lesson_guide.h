#pragma once

#include "control/learn/lesson.h"
#include "control/workspace.h"

namespace ws {

/// What the panel above the board shows.
struct GuideCard {
    enum class Mood : std::uint8_t { Neutral, Right, Wrong };

    QString title;
    QString text;
    QString feedback{};
    Mood mood = Mood::Neutral;
    bool asksNumber = false;
    bool canRetry = false;
    bool canGoBack = false;
    QString nextLabel{};
};

/// Leads through the lessons' pages, from one lesson on. It borrows the board until it is destroyed.
class LessonGuide : public QObject {
    Q_OBJECT

public:
    LessonGuide(Workspace& workspace, int lesson, int firstPage);
    ~LessonGuide() override;

    const GuideCard& card() const { return card_; }
    int lessonNumber() const { return lesson_; }
    int pageNumber() const { return page_; }
    bool onStage() const { return page().onStage(); }
    void start();
    void next();
    void back();
    void answer(const QString& text);
    void showAnswer();
    /// Takes back the move that went wrong.
    void retry() { workspace_.game.goTo(lastGoodEntry_); }

signals:
    void changed();
    void viewWanted(ws::LessonPage::View view);
    /// It is over, or the user has started another game.
    void finished();

private:
    const LessonPage& page() const { return lessons_[lesson_].pages[page_]; }
    int pageCount() const { return static_cast<int>(lessons_[lesson_].pages.size()); }
    void setFeedback(const QString& feedback, GuideCard::Mood mood, bool canRetry = false);
    void judge();
    void conclude();

    Workspace& workspace_;
    std::vector<Lesson> lessons_ = loadLessons();
    int lesson_;
    int page_;
    GuideCard card_;
    std::optional<Amount> openingValue_;
    int lastGoodEntry_ = 0;
};

} // namespace ws
