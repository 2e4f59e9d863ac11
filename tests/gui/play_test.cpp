#include "coins/dealing/deal.h"
#include "formats/files.h"
#include "gui/board/seat_box.h"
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
                     "Take the left £1. Taking the right 2p would uncover the £2.");
        for (const char* coin :
             {"Take left coin, £1", "Take left coin, 1p", "Take left coin, 5p", "Take right coin, £2"})
            QVERIFY(app.clickCoin(coin));
        TRY_CONTAINS(app.headline(), "You win, £3.06 to 82p");
        QVERIFY(app.named("Your total, £3.06") && app.named("Computer's total, 82p"));
        TRY_CONTAINS(app.notice(), "Flawless");
        press(Qt::Key_Return);
        QTRY_VERIFY(app.game().game().billing.grade == Grade::Easy && app.game().humanToMove());
        QVERIFY(!app.workspace.display.answers());
    }

    void theComputerNeverDropsAnythingInGamesPlayedByKeyboard()
    {
        WindowDriver app;
        Random random(7);
        for (int game = 0; game < 8; ++game) {
            const RowPtr row = randomRow(random, 1, 12, randomRules(random));
            app.window.loader().deal(row);
            while (!app.game().position().over()) {
                const Position at = app.game().position();
                const Move move = randomMove(random, *row, at);
                const Oracle after = oracleFor(app.game().history()).after(move.number);
                if (app.board().state().needsPointing(at)) {
                    for (int presses = 0; presses <= move.number; ++presses)
                        press(Qt::Key_Right);
                    press(Qt::Key_Return);
                } else {
                    const BoardLayout layout(app.board().state(), app.board().viewport()->size());
                    press(move == at.moveAt(*row, layout.endTowards(End::Left)) ? Qt::Key_Left : Qt::Key_Right);
                }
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

    void everyGameIsPlayedByClickingItsCoins()
    {
        WindowDriver app({"--coins", "1", "--second", "human"});
        Random random(11);
        for (const Rules rules : Rules::all()) {
            app.window.loader().deal(randomRow(random, 14, 40, rules));
            Oracle oracle = oracleFor(app.game().history());
            while (!oracle.over()) {
                const int move = static_cast<int>(random.between(0, oracle.moveCount() - 1));
                QVERIFY(app.clickMove(oracle.coins().size() == 1 ? 0 : move));
                oracle = oracle.after(move);
                QCOMPARE(app.game().position().totals[Player::First], oracle.firstTotal());
                QCOMPARE(app.game().position().stretch.size(), std::ssize(oracle.coins()));
            }
        }
    }

    void aQuickPlayerLosesNoKey()
    {
        WindowDriver app({"--coins", "1 2 3 4 5 6 7 8"});
        {
            const Hold hold(*app.workspace.solver.worker);
            for (int presses = 0; presses < 3; ++presses)
                press(Qt::Key_Left);
        }
        QTRY_COMPARE(app.game().position().moves, 6);
        QVERIFY(app.named("Your total, 6"));
    }

    void everyValueIsYoursWhenYouPlaySecond()
    {
        WindowDriver app({"--coins", "3 9 1 2", "--first", "perfect", "--second", "human"});
        QTRY_VERIFY(app.named("Computer's total, 2") && app.named("Best play, 4"));
        QVERIFY(app.named("Your total, 0")->y() > app.named("Computer's total, 2")->y());
        QVERIFY(app.clickCoin("Take left coin, 3") && app.clickCoin("Take left coin, 1"));
        TRY_CONTAINS(app.headline(), "Computer wins");
        TRY_CONTAINS(app.notice(), "You played flawlessly");
    }

    void aLossNamesItsMoveAndLetsItBeTriedAgain()
    {
        WindowDriver app({"--coins", "3 9 1 2"});
        QVERIFY(app.clickCoin("Take left coin, 3") && app.clickCoin("Take right coin, 2"));
        TRY_CONTAINS(app.notice(), "left 3");
        app.click("tryMoveAgain");
        QVERIFY(app.game().position().moves == 0 && !app.workspace.display.answers());
    }

    void dealsHideTheAnswersUntilAskedAndRememberThat()
    {
        for (const bool shown : {false, true}) {
            WindowDriver app;
            const RowPtr before = app.game().history().sharedRow();
            app.trigger("newDeal");
            QTRY_VERIFY(app.game().history().sharedRow() != before);
            QCOMPARE(app.workspace.display.answers(), shown);
            if (!shown)
                app.trigger("showAnswers");
        }
    }

    void theArrowsStillPlayAfterAVisitToTheDock()
    {
        WindowDriver app({"--coins", "3 9 1 2 5 6", "--second", "human"});
        app.trigger("showTable");
        TRY_CONTAINS(app.text("recurrence"), "best(0, 5)");
        clickCell(app.find<QTableView>("cells"), 0, 2);
        app.trigger("rematch");
        press(Qt::Key_Right);
        QVERIFY(app.named("Player 1 total, 6"));
    }

    void aMiddleCoinSaysWhyItStays()
    {
        WindowDriver app({"--coins", "4 7 5"});
        const QPoint middle = (app.named("Take left coin, 4")->geometry().center() +
                               app.named("Take right coin, 5")->geometry().center()) /
                              2;
        QTest::mouseClick(app.board().viewport(), Qt::LeftButton, {}, middle);
        TRY_CONTAINS(app.notice(), "The 7 is out of reach");
        QCOMPARE(app.game().position().moves, 0);
    }

    void theWindowPlaysOnWhileTheSolverIsBusy()
    {
        WindowDriver app;
        const Hold hold(*app.workspace.solver.worker);
        QVERIFY(app.clickCoin("Take left coin, £1"));
        QVERIFY(!app.named("Take left coin, 50p")->isEnabled());
        const RowPtr first = app.game().history().sharedRow();
        app.trigger("shuffle");
        QTRY_VERIFY(app.game().history().sharedRow() != first);
        QVERIFY(std::ranges::is_permutation(app.game().row().coins(), first->coins()));
    }

    /// The job ends only when it is cancelled, so a quit that waited for it would never return.
    void quittingCancelsWhatTheSolverIsDoing()
    {
        const auto started = std::make_shared<std::atomic<bool>>(false);
        const auto stopped = std::make_shared<std::atomic<bool>>(false);
        {
            WindowDriver app;
            app.game().skipJob().run(
                [=](const CancelToken& token) {
                    *started = true;
                    while (!token.cancelled())
                        std::this_thread::yield();
                    *stopped = true;
                },
                [] {});
            QTRY_VERIFY(*started);
            app.trigger("quit");
            QVERIFY(!app.window.isVisible() && !*stopped);
        }
        QVERIFY(*stopped);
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
        for (auto* seat : app.board().findChildren<SeatBox*>())
            choose(*seat, "Greedy");
        app.click("step");
        QTRY_VERIFY(app.named("Player 1 total, $4"));
        QCOMPARE(
            qobject_cast<QComboBox*>(app.named("Who plays as Player 2"))->findText("Parity", Qt::MatchStartsWith),
            -1);
        app.click("skip");
        TRY_CONTAINS(app.headline(), "Player 2 wins, $19 to $15");
    }

    void theNewGameDialogDealsBySeedAndReadsWhatIsTyped()
    {
        WindowDriver app;
        app.trigger("newGame");
        choose(app.find<QComboBox>("kind"), "Euro");
        choose(app.find<QComboBox>("grade"), "Any row");
        type(app.find<QSpinBox>("count"), "11");
        app.click("more");
        type(app.find<QSpinBox>("seed"), "42");
        QTest::keyClick(&app.find("seed"), Qt::Key_Return);
        QTRY_VERIFY(app.game().row() == *deal({Currency::Euro, 11, 42}));

        app.trigger("newGame");
        choose(app.find<QComboBox>("kind"), "My own row");
        QPushButton* play = app.find<QDialogButtonBox>("buttons").button(QDialogButtonBox::Ok);
        TRY_CONTAINS(app.text("outcome"), "11 coins"); // The row in hand.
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
            app.trigger("analysis");
            app.trigger("showStepping");
            app.trigger("quit");
        }
        WindowDriver app({profile->path("mine.wsteps")});
        QTRY_VERIFY(app.named("Computer's total, 50p") && app.named("Best play, +£2.24"));
        QVERIFY(!app.find("analysisDock").isVisible());
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
