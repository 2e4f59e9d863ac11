#include "coins/analysis/luck.h"
#include "coins/analysis/tournament.h"
#include "coins/dealing/examples.h"
#include "formats/words/line_text.h"
#include "support/random_games.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

Seat seat(std::string_view name)
{
    return Seat::named(name).value();
}

Line play(const RowPtr& row, std::string_view first, std::string_view second, PlayOptions options = {})
{
    return Engine(row).playOut({{{seat(first), seat(second)}}, options, Position::start(*row)}, {});
}

Amount firstTotal(const RowPtr& row, const Line& line)
{
    return Position::start(*row).after(*row, line).totals[Player::First];
}

} // namespace

class StrategyTest : public QObject {
    Q_OBJECT

private slots:
    void parityCollectsItsSetAndSoHalf()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const int count = 2 * static_cast<int>(random.between(1, 10));
            const RowPtr row = randomRow(random, count, count);
            std::array<Amount, 2> sums{};
            for (int i = 0; i < count; ++i)
                sums[i % 2] += (*row)[i];
            const Line line = play(row, "parity", round % 2 == 0 ? "perfect" : "random", {.seed = random.next()});
            QCOMPARE(firstTotal(row, line), std::max(sums[0], sums[1]));
            QVERIFY(2 * firstTotal(row, line) >= row->total());
            QCOMPARE(line.front() == Move{0}, sums[0] > sums[1]);
        }
        QCOMPARE(lineText(*examples()[1].row, play(examples()[1].row, "parity", "perfect")), "ThHhHtTt");
    }

    void randomFollowsTheSeedAlone()
    {
        // SplitMix64's published first outputs for seed 0 end in af, f4, 4f, ec.
        QCOMPARE(Random(0).next(), 0xe220a8397b1dcdafULL);
        const RowPtr row = makeRow({1, 2, 3, 4, 5});
        QCOMPARE(lineText(*row, play(row, "random", "random")), "ThThT");
    }

    void seatsKnowWhenTheyCannotPlay()
    {
        const auto canPlay = [](const char* name, Player player, const Row& row) {
            return seat(name).canPlay(row, player, Position::start(row));
        };
        QVERIFY(!canPlay("parity", Player::First, Row({1, 2, 3})));
        QVERIFY(canPlay("parity", Player::Second, Row({1, 2, 3})));
        QVERIFY(!canPlay("parity", Player::First, Row({1, 2}, {}, Rules::named("ring").value())));
        QVERIFY(!canPlay("exploit", Player::First, Row(std::vector<Amount>(10'001))));
        QVERIFY(!Seat::named("lookahead:13") && !Seat::named("lookahead:0") && !Seat::named("greedy:1"));
    }

    void aTournamentHasEveryPairing()
    {
        const auto pairings = playTournament(examples()[2].row, {}, {});
        QCOMPARE(pairings.size(), 36);
        QCOMPARE(pairings[0].value, 1900); // perfect against perfect
        QCOMPARE(pairings[7].value, 1500); // greedy against greedy
        QVERIFY(pairings[2].line.empty()); // parity as Player 2
    }

    void luckCoversEveryOrder()
    {
        const Seats perfect{{seat("perfect"), seat("perfect")}};
        const Luck luck = measureLuck(*examples()[0].row, perfect, {}, {});
        QCOMPARE(luck.values.size(), 40'320);
        QCOMPARE(luck.values.front(), 208);
        QCOMPARE(luck.values.back(), 370);
        QCOMPARE(luck.mean, 296);
        const Amount huge = 1'000'000'000'000'000'001;
        QCOMPARE(measureLuck(Row({huge, huge + 2}), perfect, {}, {}).mean, huge + 2);
        QCOMPARE(luck.outcomes, (std::array{0, 0, 40'320}));
        QCOMPARE(measureLuck(Row({1, 1, 2, 2}), perfect, {}, {}).values.size(), 6);
    }
};

QTEST_APPLESS_MAIN(StrategyTest)
#include "strategy_test.moc"
