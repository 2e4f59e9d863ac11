#include "formats/games/game_import.h"
#include "formats/games/kept_game.h"
#include "formats/words/line_text.h"
#include "support/random_games.h"
#include "support/refusals.h"

#include <QBuffer>

using namespace ws;

namespace {

GameSummary summaryIn(QByteArray record)
{
    QBuffer buffer(&record);
    buffer.open(QIODevice::ReadOnly);
    return readSummary(buffer);
}

void changeAtRandom(KeptGame& kept, Random& random)
{
    History& history = kept.game.history;
    const auto anySeat = [&] {
        return random.between(0, 1) == 0 ? Seat{} : Seat::of(*strategyKinds()[random.between(0, 5)]);
    };
    for (auto changes = random.between(0, 5); changes > 0; --changes) {
        if (history.position().over() || random.between(0, 3) == 0)
            history.goTo(static_cast<int>(random.between(0, history.size() - 1)));
        else
            history.play(test::randomMove(random, history.row(), history.position()), anySeat());
    }
    kept.game.seats[Player::Second] = anySeat();
    kept.file = {"/some where/“%1”\n.wsteps", QDateTime::fromMSecsSinceEpoch(random.between(0, 1))};
}

} // namespace

class KeptGameTest : public QObject {
    Q_OBJECT

private slots:
    void opensVersion1()
    {
        QFile sample(QFINDTESTDATA("samples/version-1.wskept"));
        QVERIFY(sample.open(QIODevice::ReadOnly));
        const KeptGame kept = decodeRecord(sample.readAll());
        const History& history = kept.game.history;
        QCOMPARE(gameText(history), "£1 50p 1p 10p | H");
        QCOMPARE(lineText(history.row(), history.lineTo(history.tip())), "HhT");
        QCOMPARE(history[2].playedBy.name(), "lookahead:3");
        QCOMPARE(history[history.alternative(1)].playedBy.name(), "parity");
        QCOMPARE(kept.file.path, "/games/mine.wsteps");
        QVERIFY(readSummary(sample) == GameSummary::of(kept));
    }

    void aGrowingRecordHoldsTheGameAndSurvivesBeingCutAnywhere()
    {
        Random random(11);
        for (int round = 0; round < 40; ++round) {
            KeptGame kept{{History(test::randomRow(random, 1, 15, test::randomRules(random)))}};
            QByteArray record = encodeRecord(kept);
            for (int save = 0; save < 12; ++save) {
                const KeptGame before = kept;
                changeAtRandom(kept, random);
                const QByteArray changes = encodeChanges(before, kept);
                if (!changes.isEmpty()) {
                    const QByteArray cut = record + changes.first(random.between(0, changes.size() - 1));
                    const History survivor = decodeRecord(cut).game.history;
                    QVERIFY(survivor.size() >= before.game.history.size());
                    QCOMPARE(survivor.current(), before.game.history.current());
                    QCOMPARE(summaryIn(cut).coinCount, survivor.row().size());
                }
                record += changes;
                const KeptGame read = decodeRecord(record);
                QCOMPARE(encodeGame(read.game), encodeGame(kept.game));
                QVERIFY(read.file == kept.file && summaryIn(record) == GameSummary::of(kept));
            }
            QCOMPARE(encodeGame(decodeRecord(encodeRecord(kept)).game), encodeGame(kept.game));
        }
    }

    void aStepInALongGameAddsOneShortLine()
    {
        KeptGame kept{{History(makeRow(std::vector<Amount>(50'000, 7)))}};
        for (int move = 0; move < 40'000; ++move)
            kept.game.history.play(Move{0}, {});
        const KeptGame before = kept;
        kept.game.history.goTo(20'000);
        kept.game.history.play(Move{1}, {});
        QVERIFY(encodeChanges(before, kept).size() < 400);
        QCOMPARE(before.game.history.tip(), 40'000);
        QCOMPARE(decodeRecord(encodeRecord(before) + encodeChanges(before, kept)).game.history.tip(), 40'001);
    }

    void damageBeforeTheEndIsRefused()
    {
        KeptGame kept{{History(makeRow({1, 2, 3}))}};
        kept.game.history.play(Move{0}, {});
        const QByteArray good = encodeRecord(kept);
        const auto changed = [&](const char* from, const char* to) { return QByteArray(good).replace(from, to); };
        VERIFY_REFUSED(decodeRecord(changed("[[0", "[[0 0")), "damaged");
        VERIFY_REFUSED(decodeRecord(changed("[[0", "[[5")), "“moves”");
        VERIFY_REFUSED(decodeRecord(changed("\"version\":1", "\"version\":9")), "newer");
        VERIFY_REFUSED(decodeRecord(""), "damaged");
    }
};

QTEST_APPLESS_MAIN(KeptGameTest)
#include "kept_game_test.moc"
