#include "coins/dealing/ladder.h"
#include "coins/dealing/row_search.h"
#include "control/learn/lesson.h"
#include "control/learn/lesson_facts.h"
#include "support/random_games.h"
#include "support/window_driver.h"

using namespace ws;
using namespace ws::test;

namespace {

int bestMove(const GameController& game)
{
    return oracleFor(game.history()).choose(100, true);
}

void playWell(WindowDriver& app)
{
    while (!app.game().position().over()) {
        QTRY_VERIFY(app.game().value() && app.game().humanToMove());
        QVERIFY(app.clickMove(bestMove(app.game())));
        QTRY_VERIFY(!app.game().computerToMove());
    }
}

void goThroughStage(WindowDriver& app)
{
    const Study& study = app.workspace.study;
    QTRY_VERIFY(app.named("Stage") && study.atStart());
    while (!study.atEnd()) {
        const std::optional<Question> question = study.question();
        if (!question) {
            press(Qt::Key_PageDown);
            continue;
        }
        if (question->choices.isEmpty())
            type(app.find("reply"), question->answer);
        for (auto tabs = question->choices.indexOf(question->answer); tabs > 0; --tabs)
            press(Qt::Key_Tab);
        press(Qt::Key_Return);
        TRY_CONTAINS(app.text("sentence"), "✓");
    }
}

bool isOnScreen(WindowDriver& app, const QString& number)
{
    app.workspace.solver.worker->finishJobs();
    const QString told = everythingTold(QAccessible::queryAccessibleInterface(&app.window));
    return told.contains(QRegularExpression(R"((?<![\d.]))" + QRegularExpression::escape(number) + R"((?!\d))")) ||
           (app.workspace.display.answers() && app.board().isVisible());
}

void openLevel(WindowDriver& app, const char* name)
{
    app.trigger("showLearning");
    app.click(name);
    QTRY_COMPARE(app.game().game().billing.puzzle, name);
}

} // namespace

class LearnTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void theLessonsCanBeTakenFromFirstToLast()
    {
        WindowDriver app({"--coins", "5 6 7"});
        QVERIFY(app.clickCoin("Take right coin, 7"));
        QTRY_COMPARE(app.game().position().moves, 2);
        app.trigger("showLearning");
        app.click("heavy-coin");
        for (const Lesson& lesson : loadLessons()) {
            for (const LessonPage& page : lesson.pages) {
                QCOMPARE(app.text("text"), withoutFacts(page.text));
                if (page.task == LessonPage::Task::Play) {
                    playWell(app);
                } else if (page.onStage()) {
                    goThroughStage(app);
                } else if (page.task == LessonPage::Task::Predict) {
                    QVERIFY2(!isOnScreen(app, evaluateFact(page.fact, page.row)), qPrintable(page.text));
                    QCOMPARE(QApplication::focusWidget(), &app.find("answer"));
                    type(app.find("answer"), "77777");
                    press(Qt::Key_Return);
                    TRY_CONTAINS(app.text("feedback"), "✗");
                    type(app.find("answer"), evaluateFact(page.fact, page.row).remove("£"));
                    press(Qt::Key_Return);
                }
                QTRY_COMPARE(app.text("feedback"), page.task == LessonPage::Task::None
                                                       ? QString()
                                                       : "✓ " + withoutFacts(page.conclusion));
                QTest::mouseClick(app.find("learnPanel").findChild<QWidget*>("next"), Qt::LeftButton);
            }
        }
        QTRY_VERIFY(app.named("Your total, 7") && !app.find("learnPanel").isVisible());
        QVERIFY(app.workspace.display.answers());
        for (const Lesson& lesson : loadLessons())
            QVERIFY(Progress::lessonDone(lesson.name));
    }

    void aSharedCodePunishesASlipAndCountsASolution()
    {
        WindowDriver app;
        app.trigger("showLearning");
        type(app.find("puzzleCode"), "m-4711");
        press(Qt::Key_Return);
        QTRY_COMPARE(app.game().game().billing.puzzle, "M-4711");
        QVERIFY(app.game().row() == *findPuzzle(Grade::Medium, 4711, {}) && !app.workspace.display.answers());

        QTRY_COMPARE(QApplication::focusWidget(), &app.board());
        QVERIFY(app.clickMove(1 - bestMove(app.game())));
        playWell(app);
        QTRY_VERIFY(app.named("0 of 3 stars"));
        app.trigger("showLearning");
        QCOMPARE(app.text("codeNote"), "");
        app.trigger("showLearning");
        press(Qt::Key_Return);
        QCOMPARE(app.game().position().moves, 0);
        playWell(app);
        QTRY_VERIFY(app.named("3 of 3 stars"));
        app.trigger("showLearning");
        QCOMPARE(app.text("codeNote"), "1 solved from codes");
    }

    void theFirstLevelOfEveryGameEarnsItsStars()
    {
        WindowDriver app;
        for (const Rules rules : Rules::all()) {
            const std::string name = Level{rules}.name();
            openLevel(app, name.c_str());
            playWell(app);
            QTRY_COMPARE(Progress::stars(QString::fromStdString(name)), 3);
        }
    }

    void helpCostsAStar_data()
    {
        QTest::addColumn<QString>("help");
        QTest::newRow("a hint") << "hint";
        QTest::newRow("the answers") << "showAnswers";
    }

    void helpCostsAStar()
    {
        QFETCH(QString, help);
        WindowDriver app;
        openLevel(app, "ends-1");
        app.trigger(help);
        playWell(app);
        QTRY_VERIFY(app.named("2 of 3 stars"));
    }

    void aPuzzleSurvivesAQuitAndNewDealGivesTheNext()
    {
        {
            WindowDriver app;
            openLevel(app, "ring-3");
            QVERIFY(app.clickMove(bestMove(app.game())));
            QTRY_COMPARE(app.game().position().moves, 2);
            app.trigger("quit");
        }
        WindowDriver app;
        QTRY_COMPARE(app.game().position().moves, 2);
        playWell(app);
        QTRY_COMPARE(Progress::stars("ring-3"), 3);
        app.trigger("newDeal");
        QTRY_COMPARE(app.game().game().billing.puzzle, "ring-4");
    }

    void aHalfPlayedPuzzleCarriesOnFromItsTile()
    {
        WindowDriver app;
        openLevel(app, "least-3");
        QVERIFY(app.clickMove(bestMove(app.game())));
        QTRY_COMPARE(app.game().position().moves, 2);
        openLevel(app, "ends-1");
        openLevel(app, "least-3");
        QCOMPARE(app.game().position().moves, 2);
        QCOMPARE(app.myGames().model()->rowCount(), 1);
    }
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
