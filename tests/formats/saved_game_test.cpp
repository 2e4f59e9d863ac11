#include "coins/dealing/deal.h"
#include "formats/files.h"
#include "formats/games/game_import.h"
#include "formats/words/line_text.h"
#include "support/full_disk.h"
#include "support/oracles.h"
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
        QCOMPARE(lineText(game.history.lineTo(game.history.tip())), "HhT");
        QCOMPARE(game.history[game.history.alternative(1)].playedBy.name(), "parity");
        QCOMPARE(game.seats[Player::Second].name(), "lookahead:3");
        QCOMPARE(game.options, (PlayOptions{End::Left, std::numeric_limits<Seed>::max()}));
    }

    void gamesWithVariationsComeBackWhole()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            Game game{History(deal({static_cast<Currency>(round % 4), 1 + round % 9, random.next(), -5, 999}))};
            History& history = game.history;
            for (int step = 0; step < 30; ++step) {
                if (history.position().over() || step % 4 == 1)
                    history.goTo(static_cast<int>(random.between(0, history.size() - 1)));
                else
                    history.play(test::randomEnd(random), Seat::of(*strategyKinds()[step % 6]));
            }
            const History loaded = decodeGame(encodeGame(game)).history;
            QVERIFY(loaded.row() == history.row());
            QCOMPARE(loaded.size(), history.size());
            QCOMPARE(loaded.current(), history.current());
            QCOMPARE(loaded.tip(), history.tip());
            for (int entry = 0; entry < history.size(); ++entry)
                QVERIFY(loaded[entry].position == history[entry].position &&
                        loaded[entry].playedBy == history[entry].playedBy);
            QVERIFY(importText(gameText(history)).game.history.position() == history.position());
        }
    }

    void damageIsRefusedWithItsCause()
    {
        const QByteArray good = contentOf(sample_).trimmed();
        const auto changed = [&](const char* from, const char* to) { return QByteArray(good).replace(from, to); };
        for (int size = 0; size < good.size(); ++size)
            VERIFY_REFUSED(decodeGame(good.first(size)), "cut off");
        VERIFY_REFUSED(decodeGame(changed("\"version\":1", "\"version\":2")), "newer");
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
