#include "control/storage/game_loader.h"
#include "control/storage/game_saver.h"
#include "control/storage/my_games_model.h"
#include "formats/files.h"
#include "formats/games/saved_game.h"
#include "support/full_disk.h"
#include "support/profile.h"
#include "support/refusals.h"

#include <QAbstractItemModelTester>
#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

/// What one window keeps, without the window.
struct Desk {
    GameController game{{}};
    Notices notices;
    QString notice;
    QMetaObject::Connection listening =
        QObject::connect(&notices, &Notices::posted, [this](const Notice& posted) { notice = posted.text; });
    GameKeeper keeper{game, notices};
    GameLoader loader{game, keeper, notices};
    GameSaver saver{game, keeper, notices};

    void deal(std::vector<Amount> coins) { keeper.deal({History(makeRow(std::move(coins))), {}}); }
    void play(std::vector<Amount> coins)
    {
        deal(std::move(coins));
        game.take(End::Left);
    }
    void settle() const { keeper.worker()->finishJobs(); }

    std::vector<ListedGame> listed()
    {
        MyGamesModel model(keeper);
        const QAbstractItemModelTester tester(&model);
        settle();
        std::vector<ListedGame> games(model.rowCount());
        for (int row = 0; row < model.rowCount(); ++row)
            games[row] = MyGamesModel::gameAt(model.index(row));
        return games;
    }

    /// The rows in My Games, sorted.
    QString rows()
    {
        QStringList texts;
        for (const ListedGame& one : listed())
            texts << MyGamesModel::coinsText(one);
        texts.sort();
        return texts.join(u'|');
    }

    QString nameOf(const QString& row)
    {
        const std::vector<ListedGame> games = listed();
        const auto found = std::ranges::find(games, row, MyGamesModel::coinsText);
        return found == games.end() ? QString() : found->name;
    }

    void open(const QString& row)
    {
        keeper.open(nameOf(row));
        settle();
    }
};

QFileInfoList records()
{
    return QDir(Profile::saves().filePath("games")).entryInfoList({"*.wskept"});
}

void copyOldFolders(const QDir& sample)
{
    for (const QString& folder : sample.entryList({"window-*"})) {
        QDir().mkpath(Profile::saves().filePath(folder));
        for (const QFileInfo& file : QDir(sample.filePath(folder)).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), Profile::saves().filePath(folder + u'/' + file.fileName()));
        writeFile(Profile::saves().filePath(folder + "/lock"), "");
    }
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT
    std::optional<Profile> profile_;

private slots:
    void init()
    {
        profile_.reset();
        profile_.emplace();
    }

    void theGameLastUsedComesBackWithItsVariations()
    {
        QByteArray before;
        {
            Desk desk;
            desk.play({3, 9, 1, 2});
            desk.game.undo();
            desk.game.take(End::Right);
            before = encodeGame(desk.game.game());
            desk.play({5, 6});
            desk.open("3 9 1 2");
        }
        const Desk desk;
        QCOMPARE(desk.game.history().size(), 3);
        QCOMPARE(encodeGame(desk.game.game()), before);
    }

    void aMoveReachesTheDiskWithoutAQuit()
    {
        Desk desk;
        desk.play({3, 9, 1, 2});
        QTRY_VERIFY(records().size() == 1 &&
                    decodeRecord(contentsOf(records().front().filePath())).game.history.position().moves == 1);
    }

    void untouchedDealsAreResumedButNotKept()
    {
        {
            Desk desk;
            desk.play({4, 5, 6});
            for (int deal = 1; deal <= 30; ++deal)
                desk.deal({deal, 1});
            desk.keeper.goBack();
            QTRY_COMPARE(desk.game.position().totals[Player::First], 4);
            desk.keeper.goBack();
            QCOMPARE(desk.game.row()[0], 30);
        }
        Desk desk;
        QCOMPARE(desk.game.row()[0], 30);
        QCOMPARE(desk.rows(), "4 5 6");
    }

    void aResumedDealIsNotWrittenAgain()
    {
        Desk().deal({7, 8});
        QFile deal(Profile::saves().filePath("last-deal.wsteps"));
        const QDateTime longAgo = QDate(2020, 1, 1).startOfDay();
        QVERIFY(deal.open(QIODevice::ReadWrite) && deal.setFileTime(longAgo, QFile::FileModificationTime));
        deal.close();

        QCOMPARE(Desk().game.row()[0], 7);
        QCOMPARE(QFileInfo(deal).lastModified(), longAgo);

        Desk().game.setSeat(Player::Second, Seat::of(strategies::greedy));
        QCOMPARE(Desk().game.game().seats[Player::Second], Seat::of(strategies::greedy));
    }

    void aRowThatIsBroughtIsKeptOnceUntilItIsPlayed()
    {
        Desk desk;
        const auto paste = [&](const char* text) {
            desk.loader.paste(text);
            QTRY_VERIFY(!desk.loader.busy());
        };
        for (const char* text : {"7 8", "1 2", "7 8", "7 8"})
            paste(text);
        QCOMPARE(desk.rows(), "1 2|7 8");
        desk.game.take(End::Left);
        paste("7 8");
        QCOMPARE(desk.rows(), "1 2|7 8|7 8");
    }

    void twoWindowsNeverWriteOneRecord()
    {
        {
            Desk one;
            one.play({1, 2, 3});
            one.keeper.finish();
            Desk other;
            QCOMPARE(other.game.row().size(), 8);
            other.open("1 2 3");
            VERIFY_CONTAINS(other.notice, "another window");
            other.game.undo();
            QCOMPARE(other.rows(), "1 2 3");
            other.keeper.remove(other.nameOf("1 2 3"));
            other.settle();
            VERIFY_CONTAINS(other.notice, "not deleted");
            other.game.take(End::Right);
            one.game.take(End::Right);
        }
        const Desk one;
        const Desk other;
        QCOMPARE(records().size(), 2);
        QCOMPARE(one.game.position().totals[Player::Second] + other.game.position().totals[Player::Second], 3);
        QCOMPARE(one.game.position().totals[Player::First] + other.game.position().totals[Player::First], 4);
    }

    void anEmptyLockHidesNothing()
    {
        Desk().play({1, 2, 3});
        QFile lock(records().front().filePath().replace(".wskept", ".lock"));
        QVERIFY(lock.open(QIODevice::WriteOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-1), QFile::FileModificationTime));
        lock.close();
        Desk desk;
        desk.game.take(End::Left);
        QCOMPARE(desk.rows(), "1 2 3");
        QCOMPARE(desk.game.position().moves, 2);
    }

    void onAFullDiskGamesOpenAndWaitToBeKept()
    {
        NEEDS_FULL_DISK();
        Desk().play({1, 2, 3});
        writeFile(records().front().filePath().replace(".wskept", ".lock"), "");
        std::optional<FullDisk> full(std::in_place);
        Desk desk;
        desk.keeper.finish();
        const GameLibrary::Status atLaunch = desk.keeper.status();
        const int resumed = desk.game.row().size();
        desk.play({4, 5});
        desk.play({6, 7});
        desk.open("4 5");
        desk.keeper.finish();
        full.reset(); // The test's own log is a file too.
        QCOMPARE(resumed, 3);
        QVERIFY(!atLaunch.problem.isEmpty() && atLaunch.unsaved == 0);
        VERIFY_CONTAINS(desk.notice, "aren't being kept");
        QCOMPARE(desk.keeper.status().unsaved, 2);
        QCOMPARE(desk.game.position().totals[Player::First], 4);
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice.contains("kept again"), 30'000);
        QCOMPARE(records().size(), 3);
    }

    void aDamagedRecordIsExplainedAndLeftAlone()
    {
        Desk().play({1, 2});
        const QString path = records().front().filePath();
        writeFile(path, "{ cut off");
        Desk desk;
        VERIFY_CONTAINS(desk.notice, "could not be resumed");
        desk.play({5, 6});
        QCOMPARE(desk.rows(), "5 6|This game can't be read");
        QCOMPARE(contentsOf(path), "{ cut off");
    }

    void deletingTheGameInHandGoesBackToTheOneBefore()
    {
        Desk desk;
        desk.play({1, 2});
        desk.play({3, 4});
        desk.keeper.remove(desk.nameOf("3 4"));
        desk.settle();
        QCOMPARE(desk.game.row()[0], 1);
        QCOMPARE(desk.rows(), "1 2");
        desk.keeper.remove(desk.nameOf("1 2"));
        desk.keeper.finish();
        QVERIFY(desk.game.row().size() == 8 && records().isEmpty());
    }

    void theGamesOfTheFirstReleaseComeAlong()
    {
        const QDir sample(QFINDTESTDATA("samples/release-1.0"));
        const auto check = [](Desk& desk) {
            const QString rows = desk.rows();
            desk.open("11 22 33 44 55");
            return rows == "11 22 33 44 55|£1 50p 1p 10p 5p 20p £2 2p" && desk.game.history().size() == 4 &&
                   desk.game.position().totals[Player::First] == 55;
        };
        copyOldFolders(sample);
        bool openedOnAFullDisk = false;
        {
            const FullDisk full;
            Desk desk;
            openedOnAFullDisk = check(desk);
            desk.keeper.finish();
            openedOnAFullDisk = openedOnAFullDisk && desk.keeper.status().unsaved == 0;
        }
        QVERIFY(openedOnAFullDisk);
        for (int launch = 0; launch < 2; ++launch) {
            Desk desk;
            QVERIFY(check(desk));
        }
        QCOMPARE(Profile::saves().entryList({"window-*"}), QStringList());
    }

    void aBorrowedBoardChangesNothingOfTheUsers()
    {
        const QString path = profile_->path("game.wsteps");
        {
            Desk desk;
            desk.play({4, 5, 6});
            desk.saver.saveAs(path);
            QCOMPARE(desk.saver.finish(), "");
            const Seat random = Seat::of(strategies::random);
            desk.game.borrow({History(makeRow({7, 7})), {{Seat{}, random}}}, GameController::Borrower::Guide);
            desk.game.take(End::Left);
            QCOMPARE(desk.saver.path(), "");
            desk.loader.deal(makeRow({1}));
            QVERIFY(desk.game.game().seats == Seats{});
            desk.keeper.goBack();
            QTRY_COMPARE(desk.saver.path(), path);
            desk.game.borrow({History(makeRow({7, 7}))}, GameController::Borrower::Replay);
        }
        Desk desk;
        QCOMPARE(desk.saver.path(), path);
        QCOMPARE(desk.rows(), "4 5 6");
        desk.game.borrow({History(makeRow({7, 7}))}, GameController::Borrower::Replay);
        desk.game.take(End::Left);
        QCOMPARE(desk.rows(), "4 5 6|7 7");
    }

    void movingAboutKeepsTheRecordSmallAndItsDate()
    {
        Desk desk;
        desk.play({3, 9, 1, 2});
        desk.keeper.finish();
        const QDateTime played = records().front().lastModified();
        for (int step = 0; step < 1000; ++step) {
            desk.game.goTo(step % 2);
            desk.keeper.finish();
        }
        QVERIFY(records().front().size() < 80'000);
        QCOMPARE(records().front().lastModified(), played);
        QCOMPARE(decodeRecord(contentsOf(records().front().filePath())).game.history.current(), 1);
    }

    void saveRefusesToOverwriteSomeoneElsesChange()
    {
        Desk desk;
        const QString path = profile_->path("game.wsteps");
        desk.saver.saveAs(path);
        QTRY_COMPARE(desk.saver.path(), path);
        QCOMPARE(GameSaver::recentFiles(), QStringList(path));
        desk.saver.save();
        desk.saver.save();
        QCOMPARE(desk.saver.finish(), "");

        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("theirs") == 6 && file.flush());
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        file.close();
        desk.saver.save();
        const QString failure = desk.saver.finish();
        VERIFY_CONTAINS(failure, "changed by another");
        QCOMPARE(contentsOf(path), "theirs");
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
