#include "control/learn/lesson_guide.h"

#include "control/learn/lesson_facts.h"
#include "formats/rows/row_reader.h"
#include "formats/words/amount_text.h"
#include "formats/words/wording.h"

namespace ws {
namespace {

/// "3.06" and "306p" both say £3.06.
bool saysTheSame(const QString& typed, const QString& expected)
{
    const auto number = [](const QString& text) {
        const RowPtr row = readRow(text);
        return row->size() == 1 ? decimalText((*row)[0], row->unit()) : QString();
    };
    return number(typed) == number(expected);
}

} // namespace

LessonGuide::LessonGuide(Workspace& workspace, int lesson) : workspace_(workspace), lesson_(lesson)
{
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
    workspace_.game.giveBack();
}

void LessonGuide::start()
{
    openingValue_.reset();
    workspace_.game.borrow({History(page().row)}, GameController::Borrower::Guide);
    workspace_.display.imposeAnswers(page().answers);
    const bool lastPage = page_ + 1 == pageCount();
    const QString onward = lesson_ + 1 == std::ssize(lessons_) ? tr("Finish") : tr("Next Lesson");
    card_ = {.title = tr("Lesson %1: %2 · page %3 of %4")
                          .arg(QString::number(lesson_ + 1), lessons_[lesson_].title, QString::number(page_ + 1),
                               QString::number(pageCount())),
             .text = withoutFacts(page().text),
             .asksNumber = !page().task.isEmpty() && page().task != u"play",
             .canGoBack = lesson_ > 0 || page_ > 0,
             .nextLabel = lastPage ? onward : tr("Next")};
    emit changed();
    emit viewWanted(page().view);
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
        if (saysTheSame(text, evaluateFact(page().task, page().row)))
            conclude();
        else
            setFeedback(tr("It isn't %1. Have another look.").arg(text.trimmed()), GuideCard::Mood::Wrong);
    } catch (const Refusal&) {
        setFeedback(tr("Type one number, and press Enter."), GuideCard::Mood::Wrong);
    }
}

void LessonGuide::judge()
{
    const GameController& game = workspace_.game;
    if (page().task != u"play" || game.history().sharedRow() != page().row)
        return;
    if (game.position().moves == 0)
        openingValue_ = game.value();
    if (!openingValue_ || game.computerToMove())
        return;
    const ValueStyle style = workspace_.display.style();
    if (*game.value() < *openingValue_) {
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
        Progress::finishLesson(lesson_);
    setFeedback(withoutFacts(page().conclusion), GuideCard::Mood::Right);
}

} // namespace ws
