#include "gui/study/diagram_view.h"
#include "gui/study/worksheet.h"
#include "study/coins/coin_course.h"
#include "support/random_games.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QSpinBox>

using namespace ws;
using namespace ws::test;

namespace {

const QStringList lectureRow{"--coins", "9 15 2 4 11 6"};

void openStage(WindowDriver& app, const char* action)
{
    app.trigger(action);
    QTRY_VERIFY(app.named("Stage") && !app.workspace.study.job().busy());
}

} // namespace

class StageTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void aClickerRunsTheWholeLectureAndBack_data()
    {
        QTest::addColumn<QString>("rules");
        for (const Rules rules : Rules::all())
            QTest::newRow(rules.name().c_str()) << QString::fromStdString(rules.name());
    }

    void aClickerRunsTheWholeLectureAndBack()
    {
        QFETCH(QString, rules);
        WindowDriver app(lectureRow + QStringList{"--rules", rules});
        const Study& study = app.workspace.study;
        app.trigger("showAnswers");
        openStage(app, "present");
        QVERIFY(app.window.isFullScreen() && !app.find("toolBar").isVisible());

        const auto place = [&] { return study.topic().name + ": " + app.text("sentence"); };
        QStringList seen{place()};
        QStringList topicsSeen;
        int questions = 0;
        while (study.topic().name != topics::bottomUp || !study.atEnd()) {
            press(Qt::Key_PageDown);
            seen << place();
            topicsSeen << study.topic().name;
            questions += study.question() ? 1 : 0;
            QVERIFY(seen.size() < 130);
        }
        topicsSeen.removeDuplicates();
        QCOMPARE(topicsSeen,
                 QStringList({"greedy", "best-play", "minimax", "alpha-beta", "memoised", "bottom-up"}));
        QVERIFY(questions > 10);
        QVERIFY(seen.back().contains(QString("= %1.").arg(oracleFor(app.game().history()).value())));

        for (press(Qt::Key_PageDown); !seen.isEmpty(); press(Qt::Key_PageUp))
            QCOMPARE(place(), seen.takeLast());
        press(Qt::Key_Escape);
        QTRY_VERIFY(app.board().isVisible() && !app.window.isFullScreen() && !app.workspace.display.answers());
    }

    void theFirstTreeOfALectureFitsItsView()
    {
        WindowDriver app(lectureRow);
        openStage(app, "present");
        while (app.workspace.study.topic().name != topics::minimax)
            press(Qt::Key_PageDown);
        const auto& view = app.find<DiagramView>("stageDiagram");
        QTRY_COMPARE(std::ssize(view.diagram().cards), 63);
        QCOMPARE(view.diagram().size.width(), view.room().width());

        press(Qt::Key_Escape);
        QTRY_COMPARE(app.window.size(), QSize(1280, 720));
        QCoreApplication::processEvents();
        openStage(app, "present");
        QCOMPARE(app.workspace.study.topic().name, topics::minimax);
    }

    void aPresentationKeepsItsPlace()
    {
        WindowDriver app(lectureRow);
        openStage(app, "showAlphaBeta");
        app.click("option");
        const QString cut = app.text("sentence");
        QVERIFY(cut.contains("α ≥ β"));
        app.trigger("present");
        const QSize screen = app.window.screen()->size();
        QTRY_COMPARE(app.window.size(), screen);

        press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.text("sentence"), "The answers are hidden.");
        press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.text("sentence"), cut);

        press(Qt::Key_2, Qt::ControlModifier);
        QTRY_COMPARE(app.workspace.study.course() ? app.workspace.study.topic().name : "", "breadth-first");
        press(Qt::Key_PageDown);
        QCOMPARE(app.find<QAbstractSpinBox>("high").text(), "999");
        press(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY(app.named("Stage"));
        QCOMPARE(app.text("sentence"), cut);
        QCOMPARE(app.window.size(), screen);
        QVERIFY(app.window.isFullScreen());

        app.window.showNormal(); // As a window manager can.
        QTRY_VERIFY(app.find("toolBar").isVisible() && app.text("sentence") == cut);
    }

    void stepsStopAtBothEndsAndTheWorkIsComparedOnlyAtTheLast()
    {
        WindowDriver app(lectureRow);
        openStage(app, "showMemoised");
        press(Qt::Key_PageUp);
        QVERIFY(app.workspace.study.atStart() && !app.text("sentence").contains("against"));
        app.click("lastStep");
        press(Qt::Key_PageDown);
        TRY_CONTAINS(app.text("sentence"), "That took 21 position");
        app.trigger("copyCode");
        QVERIFY(QGuiApplication::clipboard()->text().contains("row = [9, 15, 2, 4, 11, 6]"));
    }

    void aClickOnANodeGoesToItsValue()
    {
        WindowDriver app(lectureRow);
        openStage(app, "showSearch");
        auto& view = app.find<DiagramView>("stageDiagram");
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.mapFromScene(view.diagram().cards[1].box.center()));
        QCOMPARE(view.diagram().cards[1].value, QString::number(oracleFor(app.game().history()).after(0).value()));
        QCOMPARE(view.diagram().cards[0].value, "?");
    }

    void aWrongAnswerGetsTheReasonAndThenShowMe()
    {
        WindowDriver app({"--coins", "8 3 1 6"});
        openStage(app, "showSearch");
        app.click("quiz");
        QCOMPARE(QApplication::focusWidget(), &app.find("reply"));
        QVERIFY(!app.find("showMe").isVisible());
        type(app.find("reply"), "10");
        press(Qt::Key_Return);
        TRY_CONTAINS(app.text("aside"), "Add up the coins that MAX has taken");
        app.click("showMe");
        TRY_CONTAINS(app.text("sentence"), "MAX ends with 9");
        press(Qt::Key_Return);
        type(app.find("reply"), "14");
        press(Qt::Key_Return);
        TRY_CONTAINS(app.text("sentence"), "✓ Of 9 and 14, MAX picks");

        app.click("practise");
        QTRY_VERIFY(app.workspace.study.atStart());
        QCOMPARE(app.workspace.study.walkthrough()->glimpse({}).row->size(), 5);
        QCOMPARE(app.game().row().size(), 4);
    }

    void aRowPastTheLimitsSaysSo()
    {
        WindowDriver app({"--coins", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"});
        openStage(app, "showSearch");
        TRY_CONTAINS(app.text("sentence"), "limit of 14 coins");
        openStage(app, "showBottomUp");
        press(Qt::Key_End);
        TRY_CONTAINS(app.text("sentence"), "= 72.");
    }

    void aWorksheetComesWithItsKey()
    {
        WindowDriver app(lectureRow);
        app.trigger("worksheet");
        choose(app.find<QComboBox>("source"), "A different row");
        app.find<QSpinBox>("versions").setValue(3);
        app.find<QDialog>("ws__WorksheetDialog").accept();
        app.chooseFile(profile->path("week 4.pdf"));
        TRY_CONTAINS(app.notice(), "its key");
        for (const char* file : {"week 4.pdf", "week 4-key.pdf"})
            QCOMPARE(contentsOf(profile->path(file)).count("/Type /Page\n"), 6);

        const Worksheet sheet{.row = app.game().history().sharedRow(), .versions = 2, .coins = 5, .seed = 7};
        QVERIFY(*sheet.rowOf(0) != *sheet.rowOf(1));
        QVERIFY(*sheet.rowOf(1) == *Worksheet({.row = sheet.row, .versions = 90, .coins = 5, .seed = 7}).rowOf(1));
    }
};

QTEST_MAIN(StageTest)
#include "stage_test.moc"
