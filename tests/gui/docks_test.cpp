#include "gui/tree/tree_canvas.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QTreeView>

using namespace ws;
using namespace ws::test;

namespace {

const QStringList greedyTrap{"--coins", "3 9 1 2"};

/// Null until the canvas shows the game's position.
const MoveTree* currentTree(WindowDriver& app, const TreeCanvas& canvas)
{
    const MoveTree* tree = canvas.drawing() != nullptr ? &canvas.drawing()->marked().tree() : nullptr;
    return tree != nullptr && (*tree)[tree->current()].position == app.game().position() ? tree : nullptr;
}

} // namespace

class DocksTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void oneNumberIsFollowedFromTreeToBoardToTable()
    {
        WindowDriver app(greedyTrap);
        auto& canvas = app.find<TreeCanvas>("diagram");
        QTRY_VERIFY(currentTree(app, canvas));
        const int greedy = (*currentTree(app, canvas))[0].children.begin;
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.positionOf(greedy).toPoint());
        QVERIFY(app.named("Your total, 3") && app.named("Best play, 5"));
        QCOMPARE(app.game().position().moves, 0);
        QTRY_VERIFY((*currentTree(app, canvas))[greedy].open);

        canvas.setFocus();
        press(Qt::Key_Right);
        QVERIFY(app.named("Best play, 11"));
        press(Qt::Key_Left);
        app.trigger("showTable");
        TRY_CONTAINS(app.text("recurrence"), "best(1, 3) = 12 − min(2, 9) = 10");
        TRY_CONTAINS(app.text("recurrence"), "You: 3 so far and the other 2, to end with 5");

        app.click("playFromHere");
        QTRY_VERIFY(app.game().position().moves == 2 && app.named("Computer's total, 9"));
        clickCell(app.find<QTableView>("cells"), 0, 2);
        QVERIFY(app.board().state().marked == Stretch({0, 3}));
        app.trigger("showTree");
        QTRY_VERIFY(currentTree(app, canvas));
    }

    void theArrowKeysStartFromAFoldThatHidesTheCurrentPosition()
    {
        WindowDriver app({"--coins", "3 9 1 2", "--second", "human"});
        press(Qt::Key_Left);
        auto& canvas = app.find<TreeCanvas>("diagram");
        QTRY_VERIFY(currentTree(app, canvas));
        canvas.setFocus();
        press(Qt::Key_Up);
        press(Qt::Key_Space);
        QTRY_VERIFY(!(*currentTree(app, canvas))[0].open);
        app.workspace.selection.clear();
        press(Qt::Key_Left);
        QCOMPARE(canvas.drawing()->marked().selected, 0);
    }

    void theOutlineOpensAndSelectsLikeTheDiagram()
    {
        WindowDriver app(greedyTrap);
        QTRY_VERIFY(currentTree(app, app.find<TreeCanvas>("diagram")));
        app.click("outline");
        auto& outline = *app.window.findChildren<QTreeView*>().front();
        const QModelIndex greedy = outline.model()->index(0, 0, outline.model()->index(0, 0));
        QCOMPARE(greedy.data().toString(), "You: left 3, leaving 9 1 2, value 5");
        outline.setCurrentIndex(greedy);
        QVERIFY(app.named("Best play, 5"));
        outline.expand(greedy);
        QTRY_COMPARE(outline.model()->rowCount(greedy), 2);
    }

    void aReviewFindsTheMistakeAndLetsItBeTriedAgain()
    {
        WindowDriver app(greedyTrap);
        QVERIFY(app.clickCoin("Take left coin, 3") && app.clickCoin("Take right coin, 2"));
        QTRY_VERIFY(app.game().position().over());
        app.click("reviewButton");
        TRY_CONTAINS(app.text("judgement"), "which cost 6");
        TRY_CONTAINS(app.text("judgement"), "punishes it is the left 9");
        app.click("tryAgain");
        QVERIFY(app.game().position().moves == 0 && !app.workspace.display.answers());
        press(Qt::Key_Right);
        QTRY_VERIFY(app.named("Best play, 11"));
    }

    void aLargeTableOpensWithItsCellInSight()
    {
        WindowDriver app({"--coins", QString("1250 3 ").repeated(13), "--second", "human"});
        for (int move = 0; move < 18; ++move)
            app.trigger(move < 11 ? "takeLeft" : "takeRight");
        app.trigger("showTable");
        auto& cells = app.find<QTableView>("cells");
        QTRY_COMPARE(cells.currentIndex().row(), 11);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QTRY_VERIFY(cells.viewport()->rect().contains(cells.visualRect(cells.currentIndex())));
    }

    void aPastedRowIsAnsweredAtOnce()
    {
        WindowDriver app;
        QGuiApplication::clipboard()->setText("-3 5 -2 0 9");
        app.trigger("paste");
        QTRY_COMPARE(app.notice(), "Read 5 coins, 9 in all. With best play you lose, 4 to 5.");
    }

    void aHintGivesTheValuesThatTheTreeShows()
    {
        WindowDriver app({"--coins", "5 6 5 5 4 3", "--second", "human"});
        app.trigger("takeLeft");
        app.trigger("hint");
        TRY_CONTAINS(app.notice(), "Player 1 then ends on 14, against 16");
    }

    void aWideTreeOpensOnItsBestLine()
    {
        WindowDriver app({"--rules", "ring", "--coins", "90 1 2 3 4 5 6 7 8 9 10 11 12 13"});
        auto& canvas = app.find<TreeCanvas>("diagram");
        QTRY_VERIFY(currentTree(app, canvas));
        const MarkedTree& marked = canvas.drawing()->marked();
        for (const int node : marked.layout().levels.back())
            QVERIFY(!marked.tree()[node].onBestLine || canvas.rect().contains(canvas.positionOf(node).toPoint()));
    }

    void aReviewOpensWithItsMoveInSight()
    {
        WindowDriver app(
            {"--coins", QString("1 ").repeated(20) + "3 9 1 2" + QString(" 1").repeated(20), "--second", "human"});
        for (int move = 0; move < 44; ++move)
            app.trigger(move % 2 == 0 ? "takeLeft" : "takeRight");
        app.trigger("review");
        auto& list = app.find<QTableView>("judged");
        QTRY_VERIFY(list.currentIndex().row() > 20);
        QTRY_VERIFY(list.viewport()->rect().intersects(list.visualRect(list.currentIndex())));
    }

    void compareReplaysAGameAndMeasuresLuck()
    {
        WindowDriver app;
        app.trigger("showCompare");
        auto& grid = app.find<QTableView>("pairings");
        QTRY_COMPARE(grid.model()->index(1, 0).data().toString(), "▼£1.32");
        app.click("measure");
        TRY_CONTAINS(app.text("luckSummary"), "all 40,320 orders, Player 1 wins 40,320");
        TRY_CONTAINS(app.text("luckSummary"), "between £2.08 and £3.70");
        clickCell(grid, 1, 0);
        TRY_CONTAINS(app.notice(), "Greedy against Perfect leaves best play here");
        QTRY_VERIFY(grid.model()->index(1, 1).data().isValid());
        clickCell(grid, 1, 1);
        TRY_CONTAINS(app.notice(), "Greedy against Greedy");
        app.click("backButton");
        QVERIFY(app.game().humanToMove());
    }

    void withAnswersHiddenNoViewTellsAValue()
    {
        WindowDriver app({"--coins", "301 907 113 219", "--second", "human"});
        press(Qt::Key_Right);
        const auto toldInEveryView = [&] {
            QString told;
            const auto look = [&] {
                QTRY_VERIFY(!app.workspace.study.job().busy());
                QCoreApplication::processEvents();
                told += everythingTold(QAccessible::queryAccessibleInterface(&app.window));
            };
            for (const char* view : {"showSearch", "showAlphaBeta", "showMemoised", "showBottomUp"}) {
                app.trigger(view);
                look();
                press(Qt::Key_End);
                look();
            }
            for (const char* dock : {"showTable", "showCompare", "review", "showTree"}) {
                app.trigger(dock);
                look();
            }
            app.click("outline");
            look();
            app.click("outline");
            return told;
        };
        TRY_CONTAINS(toldInEveryView(), "value 1126");
        app.trigger("showAnswers");
        const QString told = toldInEveryView();
        for (const char* secret : {"1126", "414", ", best\n", ", best,", "Best move", "▲"})
            QVERIFY2(!told.contains(secret), secret);

        // The drawn tree must be the same whichever move is best.

        auto& canvas = app.find<TreeCanvas>("diagram");
        QTRY_VERIFY(currentTree(app, canvas) && canvas.drawing()->marked().layout().levels.size() == 4);
        QCOMPARE(std::ssize(canvas.drawing()->marked().layout().levels.back()), 4);
        QVERIFY(!canvas.drawing()->marked().style.answers);
    }

    void nothingIsWorkedOutForAViewThatIsOutOfSight()
    {
        WindowDriver app({"--coins", "3 9 1 2", "--second", "human"});
        const auto& canvas = app.find<TreeCanvas>("diagram");
        QTRY_VERIFY(currentTree(app, canvas));
        app.trigger("showTable");
        const QAbstractItemModel& cells = *app.find<QTableView>("cells").model();
        QTRY_COMPARE(cells.rowCount(), 4);

        app.trigger("analysis");
        press(Qt::Key_Left);
        app.workspace.solver.worker->finishJobs();
        QVERIFY(canvas.drawing() == nullptr);
        QCOMPARE(cells.rowCount(), 0);
        app.trigger("showTree");
        QTRY_VERIFY(currentTree(app, canvas));
    }

    void aPinchZoomsTheTree()
    {
        WindowDriver app(greedyTrap);
        auto& canvas = app.find<TreeCanvas>("diagram");
        QTRY_VERIFY(currentTree(app, canvas));
        const auto spread = [&] { return canvas.positionOf(2).x() - canvas.positionOf(1).x(); };
        const double before = spread();
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, {}, {}, {},
                                  0.5, {});
        QCoreApplication::sendEvent(&canvas, &pinch);
        QCOMPARE(spread(), 1.5 * before);
    }

    void exports_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("part");
        const auto add = [](const char* action, const char* file, const char* part) {
            QTest::newRow(file) << action << file << QByteArray(part);
        };

        add("Export Tree…", "tree.pdf", "%PDF");
        add("Export Tree…", "tree.dot", "digraph");
        add("Export Tree…", "tree.efg", "EFG 2 R");
        add("Export Table…", "table.csv", "3,9,4,11");
#ifdef QT_SVG_LIB
        add("Export Table…", "table.svg", ">11</text>");
        add("Export Board…", "board.svg", ", sans-serif\"");
#endif
    }

    void exports()
    {
        QFETCH(QString, action);
        QFETCH(QString, file);
        QFETCH(QByteArray, part);
        WindowDriver app(greedyTrap);
        app.trigger("analysis"); // A view can be exported while it is out of sight.
        app.trigger("rematch");
        emit app.find<QMenu>("exportMenu").aboutToShow();
        const QList<QAction*> actions = app.find("exportMenu").actions();
        const auto chosen = std::ranges::find(actions, action, &QAction::text);
        (*chosen)->trigger();
        app.chooseFile(profile->path(file));
        TRY_CONTAINS(app.notice(), "Exported");
        QVERIFY(contentsOf(profile->path(file)).contains(part));

        (*std::prev(chosen))->trigger();
        TRY_CONTAINS(app.notice(), "Copied");
        QVERIFY(QGuiApplication::clipboard()->image().width() > 600);
    }
};

QTEST_MAIN(DocksTest)
#include "docks_test.moc"
