#include "formats/files.h"
#include "formats/games/game_import.h"
#include "formats/words/line_text.h"
#include "support/full_disk.h"
#include "support/refusals.h"

#include <QTemporaryDir>

using namespace ws;

namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    openForReading(file);
    return file.readAll();
}

} // namespace

class SavedGameTest : public QObject {
    Q_OBJECT

    const QString sample_ = QFINDTESTDATA("samples/version-1.wsteps");

private slots:
    void opensVersion1()
    {
        const Game game = importFile(sample_).game;
        QCOMPARE(gameText(game.history), "£1 50p 1p 10p 5p 20p £2 2p | H");
        QCOMPARE(lineText(game.history.row(), game.history.lineTo(game.history.tip())), "HhT");
        QCOMPARE(game.history[game.history.alternative(1)].playedBy.name(), "parity");
        QCOMPARE(game.seats[Player::Second].name(), "lookahead:3");
        QCOMPARE(game.options, (PlayOptions{End::Left, std::numeric_limits<Seed>::max()}));
    }

    void opensVersion2()
    {
        const Game game = importFile(QFINDTESTDATA("samples/version-2.wsteps")).game;
        QCOMPARE(gameText(game.history), "doubling | 2 7 9 4 4 1 | H2h3");
        QCOMPARE(game.history.position().totals[Player::Second], 17);
        QCOMPARE(game.history[game.history.tip()].playedBy.name(), "human");
        QCOMPARE(game.history[game.history.alternative(1)].playedBy.name(), "greedy");
        QCOMPARE(encodeGame(game), contentOf(QFINDTESTDATA("samples/version-2.wsteps")));
    }

    void damageIsRefusedWithItsCause()
    {
        const QByteArray good = contentOf(sample_).trimmed();
        const auto changed = [&](const char* from, const char* to) { return QByteArray(good).replace(from, to); };
        for (int size = 0; size < good.size(); ++size)
            VERIFY_REFUSED(decodeGame(good.first(size)), "cut off");
        VERIFY_REFUSED(decodeGame(changed("\"version\":1", "\"version\":3")), "newer");
        VERIFY_REFUSED(decodeGame(changed("[2,", "[9,")), "“moves”");
        VERIFY_REFUSED(decodeGame(changed("50p", "5Op")), "“5Op”");
        VERIFY_REFUSED(decodeGame(changed("\"row\":\"", "\"rowFile\":\"../")), "“row”");
        VERIFY_REFUSED(decodeGame("{}"), "not a game");
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        NEEDS_FULL_DISK();
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.wsteps");
        writeFile(path, "old");
        for (const int size : {200, 200'000}) {
            const QString message = test::refusalOf([&] {
                const test::FullDisk full(100);
                writeFile(path, QByteArray(size, 'x'));
            });
            VERIFY_CONTAINS(message, "could not be saved");
            QCOMPARE(contentOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"game.wsteps"});
        }
    }

    void aCancelledExportLeavesNoFile()
    {
        const QTemporaryDir folder;
        const auto produce = [](const ByteSink& sink) {
            sink("part");
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeFile(folder.filePath("list.txt"), produce));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_APPLESS_MAIN(SavedGameTest)
#include "saved_game_test.moc"
