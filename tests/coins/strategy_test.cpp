#include "coins/analysis/luck.h"
#include "coins/analysis/tournament.h"
#include "coins/dealing/examples.h"
#include "formats/words/line_text.h"
#include "support/oracles.h"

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

Coins without(Coins coins, bool left)
{
    return left ? coins.subspan(1) : coins.first(coins.size() - 1);
}

Amount mostAgainstGreedy(Coins coins, bool left, bool tiesLeft)
{
    const Amount coin = left ? coins.front() : coins.back();
    coins = without(coins, left);
    if (coins.size() < 2)
        return coin;
    coins = without(coins, coins.front() > coins.back() || (coins.front() == coins.back() && tiesLeft));
    return coin + std::max(mostAgainstGreedy(coins, true, tiesLeft), mostAgainstGreedy(coins, false, tiesLeft));
}

/// Plays a strategy against random moves, in both seats, and holds each of its moves to `takesLeft`.
void checkRule(std::string_view name, const std::function<bool(Coins, bool first, bool tiesLeft)>& takesLeft)
{
    Random random(name.size());
    for (int round = 0; round < 300; ++round) {
        const RowPtr row = randomRow(random, 1, 10);
        const bool first = round % 2 == 0;
        const PlayOptions options{randomEnd(random), random.next()};
        Position at = Position::start(*row);
        for (const End end : play(row, first ? name : "random", first ? "random" : name, options)) {
            if ((at.moves % 2 == 0) == first && at.stretch.size() > 1)
                QCOMPARE(end == End::Left,
                         takesLeft(row->coins(at.stretch), first, options.greedyTie == End::Left));
            at = at.after(*row, end);
        }
    }
}

bool leftIsBetter(Coins coins, int depth, bool onTie)
{
    const Amount left = coins.front() - recursiveMargin(without(coins, true), depth - 1);
    const Amount right = coins.back() - recursiveMargin(without(coins, false), depth - 1);
    return left == right ? onTie : left > right;
}

} // namespace

class StrategyTest : public QObject {
    Q_OBJECT

private slots:
    void perfectPlaysMinimax()
    {
        checkRule("perfect", [](Coins coins, bool first, bool) { return leftIsBetter(coins, 100, first); });
    }

    void greedyTakesTheLargerEnd()
    {
        checkRule("greedy", [](Coins c, bool, bool tiesLeft) {
            return tiesLeft ? c.front() >= c.back() : c.front() > c.back();
        });
    }

    void lookaheadStopsAtItsDepth()
    {
        for (const int depth : {1, 2, 3, 6, 12})
            checkRule("lookahead:" + std::to_string(depth),
                      [depth](Coins coins, bool, bool tiesLeft) { return leftIsBetter(coins, depth, tiesLeft); });
    }

    void exploitExpectsGreedyReplies()
    {
        checkRule("exploit", [](Coins c, bool, bool tiesLeft) {
            return mostAgainstGreedy(c, true, tiesLeft) >= mostAgainstGreedy(c, false, tiesLeft);
        });
    }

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
            QCOMPARE(line.front() == End::Left, sums[0] > sums[1]);
        }
        QCOMPARE(lineText(play(examples()[1].row, "parity", "perfect")), "ThHhHtTt");
    }

    void randomFollowsTheSeedAlone()
    {
        // SplitMix64's published first outputs for seed 0 end in af, f4, 4f, ec.
        QCOMPARE(Random(0).next(), 0xe220a8397b1dcdafULL);
        QCOMPARE(lineText(play(makeRow({1, 2, 3, 4, 5}), "random", "random")), "ThThT");
    }

    void seatsKnowWhenTheyCannotPlay()
    {
        const Position odd = Position::start(Row({1, 2, 3}));
        QVERIFY(!seat("parity").canPlay(Player::First, odd));
        QVERIFY(seat("parity").canPlay(Player::Second, odd));
        QVERIFY(!seat("exploit").canPlay(Player::First, Position::start(Row(std::vector<Amount>(10'001)))));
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
        QCOMPARE(qRound(luck.mean * 100), 29'584);
        QCOMPARE(luck.outcomes, (std::array{0, 0, 40'320}));
        QCOMPARE(measureLuck(Row({1, 1, 2, 2}), perfect, {}, {}).values.size(), 6);
    }
};

QTEST_APPLESS_MAIN(StrategyTest)
#include "strategy_test.moc"
