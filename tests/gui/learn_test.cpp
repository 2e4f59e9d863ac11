#include "coins/dealing/row_search.h"
#include "control/learn/lesson.h"
#include "control/learn/lesson_facts.h"
#include "support/random_games.h"
#include "support/window_driver.h"

#include <QInputDialog>
#include <QMenu>

using namespace ws;
using namespace ws::test;

namespace {

End bestEnd(const GameController& game)
{
    return oracleFor(game.history()).choose(100, true) == 0 ? End::Left : End::Right;
}

void playWell(WindowDriver& app)
{
    while (!app.game().position().over()) {
        QTRY_VERIFY(app.game().value() && app.game().humanToMove());
        press(bestEnd(app.game()) == End::Left ? Qt::Key_Left : Qt::Key_Right);
        QTRY_VERIFY(!app.game().computerToMove());
    }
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
        emit app.find<QMenu>("learnMenu").aboutToShow();
        app.find("lessonsMenu").actions().front()->trigger();
        for (const Lesson& lesson : loadLessons()) {
            for (const LessonPage& page : lesson.pages) {
                QCOMPARE(app.text("text"), withoutFacts(page.text));
                if (page.task == "play") {
                    playWell(app);
                } else {
                    QCOMPARE(QApplication::focusWidget(), &app.find("answer"));
                    type(app.find("answer"), "77777");
                    press(Qt::Key_Return);
                    TRY_CONTAINS(app.text("feedback"), "✗");
                    type(app.find("answer"), evaluateFact(page.task, page.row).remove("£"));
                    press(Qt::Key_Return);
                }
                QTRY_COMPARE(app.text("feedback"), "✓ " + withoutFacts(page.conclusion));
                QTest::mouseClick(app.find("learnPanel").findChild<QWidget*>("next"), Qt::LeftButton);
            }
        }
        QTRY_VERIFY(app.named("Player 1 total, 7") && !app.find("learnPanel").isVisible());
        QVERIFY(app.workspace.display.answers());
    }

    void aPuzzlePunishesASlipAndCountsASolution()
    {
        WindowDriver app;
        app.trigger("puzzleByCode");
        auto* dialog = app.window.findChild<QInputDialog*>();
        dialog->setTextValue("m-4711");
        dialog->accept();
        app.window.activateWindow();
        TRY_CONTAINS(app.text("title"), "M-4711 · 0 solved");
        QVERIFY(app.game().row() == *findPuzzle(Grade::Medium, 4711, {}) && !app.workspace.display.answers());

        QTRY_COMPARE(QApplication::focusWidget(), &app.board());
        press(bestEnd(app.game()) == End::Left ? Qt::Key_Right : Qt::Key_Left);
        TRY_CONTAINS(app.text("feedback"), "That slipped. Player 2 took");
        app.click("retry");
        QCOMPARE(app.game().position().moves, 0);
        playWell(app);
        TRY_CONTAINS(app.text("title"), "1 solved");
        app.click("leave");
        QTRY_VERIFY(app.named("Take left coin, £1"));
    }

    void aPresentationIsLargeAndStepsWithAClicker()
    {
        WindowDriver app({"--coins", "3 9 1 2", "--second", "human"});
        const int usual = app.find("status").fontMetrics().height();
        press(Qt::Key_Left);
        press(Qt::Key_PageUp);
        QCOMPARE(app.game().position().moves, 0);
        app.trigger("present");
        QTRY_VERIFY(app.window.isFullScreen() && app.find("status").fontMetrics().height() > usual);
        app.trigger("stepForward");
        QCOMPARE(app.game().position().moves, 1);
        app.trigger("present");
        QTRY_VERIFY(app.find("status").fontMetrics().height() == usual && app.find("movesDock").isVisible());
    }
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
