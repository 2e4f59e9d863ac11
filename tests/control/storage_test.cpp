#include "control/storage/autosave.h"
#include "control/storage/game_loader.h"
#include "control/storage/game_saver.h"
#include "control/workspace.h"
#include "formats/files.h"
#include "formats/saved_game.h"
#include "support/profile.h"
#include "support/refusals.h"

#include <QDirIterator>
#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

/// What one window keeps, without the window.
struct Desk {
    Workspace workspace;
    QString notice;
    QMetaObject::Connection listening = QObject::connect(&workspace.notices, &Notices::posted,
                                                         [this](const Notice& posted) { notice = posted.text; });
    Autosave autosave{workspace};
    GameLoader loader{workspace};
    GameSaver saver{workspace};
    GameController& game = workspace.game;

    void play(std::vector<Amount> coins) { game.start({History(makeRow(std::move(coins))), {}}); }
};

QStringList autosavedGames()
{
    QStringList paths;
    for (QDirIterator files(Profile::saves().path(), {"game.wsteps"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT
    std::optional<Profile> profile_;

private slots:
    void init() { profile_.emplace(); }

    void theGameComesBackWithItsVariations()
    {
        QByteArray before;
        {
            Desk desk;
            desk.play({3, 9, 1, 2});
            desk.game.take(End::Left);
            desk.game.undo();
            desk.game.take(End::Right);
            before = encodeGame(desk.game.game());
        }
        const Desk desk;
        QCOMPARE(desk.game.history().size(), 3);
        QCOMPARE(encodeGame(desk.game.game()), before);
    }

    void aMoveReachesTheDiskWithoutAQuit()
    {
        Desk desk;
        desk.play({3, 9, 1, 2});
        desk.game.take(End::Left);
        QTRY_VERIFY(autosavedGames().size() == 1 &&
                    importFile(autosavedGames().front()).game.history.position().moves == 1);
    }

    void twoWindowsKeepAGameEach()
    {
        {
            Desk one;
            Desk other;
            one.play({1, 1});
            other.play({2, 2, 2});
        }
        const Desk one;
        const Desk other;
        QCOMPARE(one.game.row().size() * other.game.row().size(), 6);
    }

    void aDamagedAutosaveIsKeptAndExplained()
    {
        Desk().play({1, 2});
        writeFile(autosavedGames().front(), "{ cut off");
        {
            Desk desk;
            VERIFY_CONTAINS(desk.notice, "could not be resumed");
            desk.play({5, 6});
        }
        const QStringList games = autosavedGames();
        QCOMPARE(games.size(), 2);
        QVERIFY(std::ranges::any_of(games, [](const QString& path) { return contentsOf(path) == "{ cut off"; }));
    }

    void aBorrowedBoardNeverReplacesTheUsersGame()
    {
        {
            Desk desk;
            desk.play({4, 5, 6});
            desk.game.borrow({History(makeRow({7, 7}))});
        }
        QCOMPARE(Desk().game.row().size(), 3);
    }

    void saveRefusesToOverwriteSomeoneElsesChange()
    {
        Desk desk;
        const QString path = profile_->path("game.wsteps");
        desk.saver.saveAs(path);
        QTRY_COMPARE(desk.saver.path(), path);
        QCOMPARE(desk.saver.recentFiles(), QStringList(path));

        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("theirs") == 6 && file.flush());
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        file.close();
        desk.saver.save();
        QTRY_VERIFY(desk.notice.contains("changed by another"));
        QCOMPARE(contentsOf(path), "theirs");
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
