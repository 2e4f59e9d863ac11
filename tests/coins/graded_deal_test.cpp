#include "coins/dealing/ladder.h"
#include "support/oracles.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

using Way = std::function<int(const Oracle&)>;

/// Whether a way of playing one seat beats best play.
bool wins(const Row& row, Player seat, const Way& way)
{
    Oracle game(row.rules().name(), row.coins());
    while (!game.over())
        game = game.after(game.firstToMove() == (seat == Player::First) ? way(game)
                                                                        : game.choose(100, game.firstToMove()));
    const Amount lead = 2 * game.firstTotal() - row.total();
    return game.sense() * (seat == Player::First ? lead : -lead) > 0;
}

Way looking(int depth)
{
    return [depth](const Oracle& game) { return game.choose(depth, true); };
}

} // namespace

class GradedDealTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelHasItsGradeAndCanBeWon()
    {
        QSet<QString> names;
        for (Level level; level.number <= Level::levelsPerGame; level = level.next()) {
            const Level::Dealt dealt = level.deal();
            QVERIFY2(dealt.grade == level.wish().grade, level.name().c_str());
            QVERIFY2(wins(*dealt.row, dealt.seat, looking(100)), level.name().c_str());
            names << QString::fromStdString(level.name());
        }
        QCOMPARE(names.size(), 30);
    }

    void aGradeIsTheForesightThatItTakes()
    {
        for (Seed seed = 0; seed < 12; ++seed) {
            const auto grade = static_cast<Grade>(seed % 3);
            const GradedDeal dealt = dealGraded({.coins = {Currency::None, 0, seed, 1, 99}, .grade = grade});
            QVERIFY(dealt.grade == grade);
            const auto firstWins = [&](const Way& way) { return wins(*dealt.row, Player::First, way); };
            QVERIFY(firstWins(looking(100)) && !firstWins(looking(0)));
            QVERIFY(!firstWins([](const Oracle&) { return 0; }));
            QVERIFY(!firstWins([](const Oracle& game) { return game.moveCount() - 1; }));
            QCOMPARE(firstWins(looking(1)), grade == Grade::Easy);
            QVERIFY(grade == Grade::Easy || firstWins(looking(3)) == (grade == Grade::Medium));
        }
    }

    void aRecipeWithNothingToWinIsDealtPlainly()
    {
        const Deal coins{Currency::Pound, 10, 4711};
        const GradedDeal dealt = dealGraded({.coins = coins, .seat = Player::Second});
        QVERIFY(!dealt.grade && *dealt.row == *deal(coins));
    }
};

QTEST_GUILESS_MAIN(GradedDealTest)
#include "graded_deal_test.moc"
