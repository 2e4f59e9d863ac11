#include "gui/my_games/kept_game_delegate.h"
#include "support/full_disk.h"
#include "support/refusals.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QMenu>

using namespace ws;
using namespace ws::test;

class MyGamesTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void aReplacedGameIsListedOpenedAndDeleted()
    {
        WindowDriver app({"--coins", "11 22 33"});
        QVERIFY(app.named("My Games"));
        QVERIFY(app.clickCoin("Take right coin, 33") && app.clickCoin("Take right coin, 11"));
        app.trigger("rematch");
        QVERIFY(!app.find<QAction>("undo").isEnabled());
        app.trigger("previousGame");
        QTRY_VERIFY(app.game().position().over());
        app.trigger("rematch");

        QListView* list = &app.myGames();
        QCOMPARE(list->model()->rowCount(), 1);
        VERIFY_CONTAINS(list->model()->index(0, 0).data().toString(),
                        "11 22 33 · Classic · You against Perfect · You won, 44 to 22");
        app.openKept(*list, 0);
        QVERIFY(app.game().position().over());

        list = &app.myGames();
        const QPoint bin = KeptGameDelegate::binIn(list->visualRect(list->model()->index(0, 0))).center();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, bin);
        QVERIFY(app.answer("Cancel"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, bin);
        QVERIFY(app.answer("Delete"));
        QTRY_VERIFY(app.find("nothingYet").isVisible());
    }

    void theListStartsOnTheOpenGameAndCanBeSearched()
    {
        WindowDriver app({"--coins", "11 22 33"});
        app.window.keeper().worker()->finishJobs();
        app.trigger("newDeal");
        QTRY_VERIFY(!app.window.loader().busy());
        press(Qt::Key_Left);
        app.trigger("previousGame");
        QTRY_COMPARE(app.game().position().moves, 0);
        QListView& list = app.myGames();
        QCOMPARE(list.model()->rowCount(), 2);
        VERIFY_CONTAINS(list.currentIndex().data().toString(),
                        "11 22 33 · Classic · You against Perfect · Open now");
        type(app.find("find"), "11 22 33");
        QCOMPARE(list.model()->rowCount(), 1);
    }

    void coinsAreFoundHoweverTheyAreSpelt()
    {
        WindowDriver app({"--coins", "$1.25 -$0.50 $12 25c"});
        app.window.keeper().worker()->finishJobs();
        const QListView& list = app.myGames();
        for (const auto& [typed, found] : {std::pair("$1.25 -$0.50", 1),
                                           {"25c", 1},
                                           {"[$12.00, $0.25]", 1},
                                           {"PERFECT", 1},
                                           {"26c", 0},
                                           {".*", 0}}) {
            type(app.find("find"), typed);
            QVERIFY2(list.model()->rowCount() == found, typed);
        }
    }

    void aReplaysSeatsStayWithIt()
    {
        WindowDriver app;
        app.trigger("showCompare");
        auto& grid = app.find<QTableView>("pairings");
        QTRY_VERIFY(grid.model()->index(5, 1).data().isValid());
        clickCell(grid, 5, 1);
        TRY_CONTAINS(app.notice(), "Random against Greedy");
        QGuiApplication::clipboard()->setText("4 5 6");
        app.trigger("paste");
        QTRY_COMPARE(app.game().row().size(), 3);
        QVERIFY(app.game().game().seats == Game::usualSeats());
    }

    void aQuitThatWouldLoseMovesAsksFirst()
    {
        NEEDS_FULL_DISK();
        WindowDriver app;
        {
            const FullDisk full;
            press(Qt::Key_Left);
            app.trigger("quit");
        }
        QVERIFY(app.window.isVisible() && app.find<QAction>("notKept").isVisible());
        QVERIFY(app.answer("Cancel"));
        app.trigger("quit");
        QVERIFY(!app.window.isVisible());
        QCOMPARE(QDir(Profile::saves().filePath("games")).entryList({"*.wskept"}).size(), 1);
    }

    void theSettingsOfTheFirstReleaseStay()
    {
        const QSettings old(QFINDTESTDATA("../control/samples/release-1.0/settings.ini"), QSettings::IniFormat);
        for (const QString& key : old.allKeys())
            QSettings().setValue(key, old.value(key));
        WindowDriver app;
        QVERIFY(!app.workspace.display.answers() && app.workspace.display.style().margin);
        app.trigger("showLearning");
        QCOMPARE(app.text("codeNote"), "3 solved from codes");
    }
};

QTEST_MAIN(MyGamesTest)
#include "my_games_test.moc"
