#include "coins/dealing/deal.h"
#include "formats/files.h"
#include "support/hold.h"
#include "support/random_games.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

using namespace ws;
using namespace ws::test;

class PlayTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void aNewcomerWinsTheFirstGame()
    {
        WindowDriver app;
        QTRY_VERIFY(app.named("Best play, £3.06"));
        press(Qt::Key_H);
        TRY_CONTAINS(app.board().accessibleDescription(),
                     "Left ends with £3.06. Right uncovers the £2 and ends with £1.32.");
        for (const char* coin :
             {"Take left coin, £1", "Take left coin, 1p", "Take left coin, 5p", "Take right coin, £2"})
            QVERIFY(app.clickCoin(coin));
        TRY_CONTAINS(app.text("status"), "Player 1 wins, £3.06 to 82p");
        QVERIFY(app.named("Player 1 total, £3.06") && app.named("Player 2 total, 82p"));
    }

    void theComputerNeverDropsAnythingInGamesPlayedByKeyboard()
    {
        WindowDriver app;
        Random random(7);
        for (int game = 0; game < 8; ++game) {
            const RowPtr row = randomRow(random, 1, 12, randomRules(random));
            app.window.loader().deal(row);
            while (!app.game().position().over()) {
                const End end = randomEnd(random);
                const Oracle after =
                    oracleFor(app.game().history()).after(app.game().position().moveAt(*row, end).number);
                press(end == End::Left ? Qt::Key_Left : Qt::Key_Right);
                QTRY_VERIFY(app.game().humanToMove() || app.game().position().over());
                QCOMPARE(oracleFor(app.game().history()).value(), after.value());
            }
        }
    }

    void theWindowPlaysTheRulesThatItIsGiven()
    {
        WindowDriver app({"--rules", "ring", "--coins", "2 8 1 10 9"});
        QTRY_VERIFY(app.named("Best play, 18"));
        QVERIFY(app.clickCoin("Take coin 2, 8"));
        QTRY_COMPARE(app.game().position().moves, 2);
        app.trigger("copyGame");
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "ring | 2 8 1 10 9 | C2t");
    }

    void aMiddleCoinSaysWhyItStays()
    {
        WindowDriver app({"--coins", "4 7 5"});
        const QPoint middle = (app.named("Take left coin, 4")->geometry().center() +
                               app.named("Take right coin, 5")->geometry().center()) /
                              2;
        QTest::mouseClick(app.board().viewport(), Qt::LeftButton, {}, middle);
        TRY_CONTAINS(app.board().state().message, "The 7 is in the middle");
        QCOMPARE(app.game().position().moves, 0);
    }

    void theWindowPlaysOnAndQuitsWhileTheSolverIsBusy()
    {
        WindowDriver app;
        const Hold hold(*app.workspace.solver.worker);
        QVERIFY(app.clickCoin("Take left coin, £1"));
        QVERIFY(!app.named("Take left coin, 50p")->isEnabled());
        const RowPtr first = app.game().history().sharedRow();
        app.trigger("newDeal");
        QTRY_VERIFY(app.game().history().sharedRow() != first);
        QVERIFY(std::ranges::is_permutation(app.game().row().coins(), first->coins()));

        app.game().start(
            {History(deal({Currency::None, 10'000, 1, 1, 999})), {{Seat::of(strategies::exploit), Seat{}}}});
        app.trigger("quit");
        QVERIFY(!app.window.isVisible());
    }

    void badInputLeavesTheGameAlone()
    {
        WindowDriver app;
        QVERIFY(app.clickCoin("Take left coin, £1"));
        QTRY_COMPARE(app.game().position().moves, 2);
        for (const auto& [text, cause] :
             {std::pair("3 <b>nine</b> 1", "<b>nine</b>"), {" ", "no coins"}, {"4e18 4e18", "too large"}}) {
            QGuiApplication::clipboard()->setText(text);
            app.trigger("paste");
            TRY_CONTAINS(app.notice(), cause);
            QCOMPARE(app.game().position().moves, 2);
        }
        QCOMPARE(app.find<QLabel>("message").textFormat(), Qt::PlainText);
    }

    void anAmbiguousDropOffersItsReadings()
    {
        WindowDriver app;
        writeFile(profile->path("row.txt"), "2\n6\n1\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(profile->path("row.txt"))});
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window, &enter);
        QCoreApplication::sendEvent(&app.window, &drop);
        const QWidget* banner = app.find("message").parentWidget();
        QTRY_COMPARE(banner->findChildren<QPushButton*>().size(), 2);
        QCOMPARE(app.game().row().size(), 8);
        QTest::mouseClick(banner->findChild<QPushButton*>(), Qt::LeftButton);
        TRY_CONTAINS(app.notice(), "Read 2 coins, 7 in all");
    }

    void aPasteOfSeveralGamesOffersThem()
    {
        WindowDriver app;
        QString text;
        for (int game = 1; game <= 40; ++game)
            text += QString("Input: a = [%1, 7]\nOutput: 9\n").arg(game);
        QGuiApplication::clipboard()->setText(text);
        app.trigger("paste");
        TRY_CONTAINS(app.notice(), "holds 40 games");
        choose(*qobject_cast<QComboBox*>(app.named("Choices")), "Case 33: 33 7");
        app.find("message").parentWidget()->findChild<QPushButton*>()->click();
        TRY_CONTAINS(app.notice(), "Read 2 coins, 40 in all. Took the list “33, 7” on line 65.");
    }

    void aVariationIsKeptAndACopiedGamePastesBack()
    {
        WindowDriver app({"--coins", "3 9 1 2", "--second", "human"});
        press(Qt::Key_Left);
        press(Qt::Key_Left);
        clickCell(app.find<QTableView>("moves"), 0, 0);
        QTRY_COMPARE(app.game().position().moves, 0);
        QVERIFY(app.clickCoin("Take right coin, 2"));
        app.click("variation");
        app.trigger("redo");
        QVERIFY(app.named("Player 2 total, 9"));

        app.trigger("copyGame");
        TRY_CONTAINS(app.notice(), "Copied");
        app.trigger("rematch");
        QVERIFY(app.named("Player 2 total, 0"));
        app.trigger("paste");
        QTRY_VERIFY(app.named("Player 2 total, 9"));
    }

    void twoComputersPauseStepAndSkip()
    {
        WindowDriver app({"--coins", "$2 $6 $5 $2 $7 $3 $5 $4"});
        app.game().setPaused(true);
        for (const char* seat : {"Who plays as Player 1", "Who plays as Player 2"})
            choose(*qobject_cast<QComboBox*>(app.named(seat)), "Greedy");
        app.click("step");
        QTRY_VERIFY(app.named("Player 1 total, $4"));
        choose(*qobject_cast<QComboBox*>(app.named("Who plays as Player 2")), "Parity");
        TRY_CONTAINS(app.notice(), "even number");
        app.click("skip");
        TRY_CONTAINS(app.text("status"), "Player 2 wins, $19 to $15");
    }

    void theNewGameDialogDealsBySeedAndReadsWhatIsTyped()
    {
        WindowDriver app;
        app.trigger("newGame");
        choose(app.find<QComboBox>("kind"), "Euro");
        type(app.find<QSpinBox>("count"), "11");
        type(app.find<QSpinBox>("seed"), "42");
        QTest::keyClick(&app.find("seed"), Qt::Key_Return);
        QTRY_VERIFY(app.game().row() == *deal({Currency::Euro, 11, 42}));

        app.trigger("newGame");
        app.find<QTabWidget>("source").setCurrentIndex(1);
        QPushButton* play = app.find<QDialogButtonBox>("buttons").button(QDialogButtonBox::Ok);
        type(app.find("typed"), "3 9 x");
        TRY_CONTAINS(app.text("outcome"), "“x”");
        QVERIFY(!play->isEnabled());
        QGuiApplication::clipboard()->setText(QString("12 ").repeated(100'000));
        app.find<QPlainTextEdit>("typed").paste();
        TRY_CONTAINS(app.text("outcome"), "100,000 coins");
        type(app.find("typed"), "3 9 -1");
        TRY_CONTAINS(app.text("outcome"), "3 coins, 11 in all");
        play->click();
        QTRY_VERIFY(app.named("Take right coin, -1"));
    }

    void aNameWithoutItsSuffixStillAsksBeforeReplacing()
    {
        WindowDriver app;
        writeFile(profile->path("mine.wsteps"), "older");
        app.trigger("saveAs");
        app.chooseFile(profile->path("mine"));
        auto* question = app.window.findChild<QMessageBox*>();
        QVERIFY(question != nullptr);
        QCOMPARE(contentsOf(profile->path("mine.wsteps")), "older");
        question->button(QMessageBox::Yes)->click();
        QTRY_VERIFY(contentsOf(profile->path("mine.wsteps")).contains("£1 50p"));
    }

    void aSavedGameAndTheSettingsComeBack()
    {
        {
            WindowDriver app;
            QVERIFY(app.clickCoin("Take left coin, £1"));
            QTRY_COMPARE(app.game().position().moves, 2);
            app.trigger("save");
            app.chooseFile(profile->path("mine"));
            TRY_CONTAINS(app.notice(), "Saved “mine.wsteps”");
            app.trigger("rematch");
            app.trigger("showMargin");
            app.find("movesDock").close();
            app.trigger("showStepping");
            app.trigger("quit");
        }
        WindowDriver app({profile->path("mine.wsteps")});
        QTRY_VERIFY(app.named("Player 2 total, 50p") && app.named("Best play, +£2.24"));
        QVERIFY(!app.find("movesDock").isVisible() && app.find("diagram").isVisible());
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
