#include "control/learn/lesson_guide.h"

#include "control/learn/lesson_facts.h"
#include "formats/words/wording.h"
#include "study/coins/coin_course.h"
#include "study/numbers/number_course.h"

namespace ws {

using Task = LessonPage::Task;

LessonGuide::LessonGuide(Workspace& workspace, int lesson, int firstPage)
    : workspace_(workspace), lesson_(lesson), page_(firstPage)
{
    connect(&workspace.study, &Study::changed, this, [this] {
        const Study& study = workspace_.study;
        if (onStage() && study.walkthrough() != nullptr && study.topic().name == page().topic && study.atEnd())
            conclude();
    });
    connect(&workspace.game, &GameController::valueKnown, this, &LessonGuide::judge);
    connect(&workspace.game, &GameController::replaced, this, [this] {
        lastGoodEntry_ = 0;
        if (!workspace_.game.borrower())
            emit finished();
    });
}

LessonGuide::~LessonGuide()
{
    workspace_.game.disconnect(this);
    workspace_.study.disconnect(this);
    workspace_.game.giveBack();
}

void LessonGuide::start()
{
    openingValue_.reset();
    workspace_.game.borrow({History(page().row)}, GameController::Borrower::Guide);
    workspace_.display.imposeAnswers(page().answers || page().onStage());
    if (page().marksEvenPlaces)
        workspace_.display.markEvenPlaces();
    const bool lastPage = page_ + 1 == pageCount();
    const QString onward = lesson_ + 1 == std::ssize(lessons_) ? tr("Finish") : tr("Next Lesson");
    card_ = {.title = tr("Lesson %1: %2 · page %3 of %4")
                          .arg(QString::number(lesson_ + 1), lessons_[lesson_].title, QString::number(page_ + 1),
                               QString::number(pageCount())),
             .text = withoutFacts(page().text),
             .asksNumber = page().task == Task::Predict,
             .canGoBack = lesson_ > 0 || page_ > 0,
             .nextLabel = lastPage ? onward : tr("Next")};
    emit changed();
    if (page().onStage())
        workspace_.study.open({[row = page().row, range = page().range] {
                                   return range ? numberCourse(*range) : coinCourse(row, Position::start(*row));
                               },
                               page().topic},
                              page().task == Task::Quiz ? Study::Mode::Quiz : Study::Mode::Stepping);
    else
        emit viewWanted(page().view);
    if (page().task == Task::None && lastPage)
        Progress::finishLesson(lessons_[lesson_].name);
}

void LessonGuide::next()
{
    if (page_ + 1 < pageCount()) {
        ++page_;
    } else if (lesson_ + 1 < std::ssize(lessons_)) {
        ++lesson_;
        page_ = 0;
    } else {
        emit finished();
        return;
    }
    start();
}

void LessonGuide::back()
{
    if (!card_.canGoBack)
        return;
    if (page_ == 0) {
        --lesson_;
        page_ = pageCount();
    }
    --page_;
    start();
}

void LessonGuide::answer(const QString& text)
{
    try {
        if (Question{{}, evaluateFact(page().fact, page().row), {}}.accepts(text))
            conclude();
        else
            setFeedback(tr("Not %1. %2").arg(quoted(text.trimmed()), withoutFacts(page().hint)),
                        GuideCard::Mood::Wrong);
    } catch (const Refusal& refusal) {
        setFeedback(refusal.message(), GuideCard::Mood::Wrong);
    }
}

void LessonGuide::showAnswer()
{
    conclude();
    setFeedback(card_.feedback, GuideCard::Mood::Neutral);
}

void LessonGuide::judge()
{
    const GameController& game = workspace_.game;
    if (page().task != Task::Play || game.history().sharedRow() != page().row)
        return;
    if (game.position().moves == 0)
        openingValue_ = game.value();
    if (!openingValue_ || game.computerToMove())
        return;
    const ValueStyle style = workspace_.display.style();
    if (*game.value() != *openingValue_) {
        if (!card_.canRetry)
            setFeedback(
                tr("That slipped. %1").arg(Wording::prospect(game.row(), *game.value(), {.you = style.you})),
                GuideCard::Mood::Wrong, true);
    } else if (game.position().over()) {
        conclude();
    } else {
        lastGoodEntry_ = game.history().current();
        setFeedback(lastGoodEntry_ == 0 ? QString() : tr("Good so far."), GuideCard::Mood::Neutral);
    }
}

void LessonGuide::setFeedback(const QString& feedback, GuideCard::Mood mood, bool canRetry)
{
    card_.feedback = feedback;
    card_.mood = mood;
    card_.canRetry = canRetry;
    emit changed();
}

void LessonGuide::conclude()
{
    if (page_ + 1 == pageCount())
        Progress::finishLesson(lessons_[lesson_].name);
    setFeedback(withoutFacts(page().conclusion), GuideCard::Mood::Right);
}

} // namespace ws
