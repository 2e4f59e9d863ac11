#include "coins/dealing/deal.h"
#include "coins/dealing/row_search.h"
#include "coins/strategies/engine.h"
#include "support/random_games.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

bool firstPlayerWins(const Row& row, const Oracle& at)
{
    return 2 * at.value() > row.total();
}

Amount totalAgainstPerfect(const RowPtr& row, Seat first)
{
    const Position start = Position::start(*row);
    const Line line = Engine(row).playOut({{{first, Seat::of(strategies::perfect)}}, {}, start}, {});
    return start.after(*row, line).totals[Player::First];
}

bool hasOneWinningLine(const RowPtr& row)
{
    for (Oracle at = oracleAfter(*row); at.moveCount() > 1; at = at.after(at.choose(100, at.firstToMove()))) {
        if (at.firstToMove() && firstPlayerWins(*row, at.after(0)) == firstPlayerWins(*row, at.after(1)))
            return false;
    }
    return true;
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void everyPuzzleIsWhatItsGradeSays()
    {
        for (Seed seed = 1; seed <= 12; ++seed) {
            for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
                const RowPtr row = findPuzzle(grade, seed, {});
                QVERIFY(*row == *findPuzzle(grade, seed, {}));
                QVERIFY(firstPlayerWins(*row, oracleAfter(*row)));
                QVERIFY(2 * totalAgainstPerfect(row, Seat::of(strategies::greedy)) < row->total());
                if (grade == Grade::Easy)
                    continue;
                QVERIFY(row->size() % 2 == 1 && row->size() >= 7 && row->size() <= 11);
                QVERIFY(hasOneWinningLine(row));
                QVERIFY(grade != Grade::Hard ||
                        2 * totalAgainstPerfect(row, {&strategies::lookahead, 4}) < row->total());
            }
        }
    }

    void sharedCodesAndSeedsKeepTheirRows()
    {
        QVERIFY(*findPuzzle(Grade::Easy, 7, {}) == Row({6, 12, 7, 7, 1, 3}));
        QVERIFY(*findPuzzle(Grade::Medium, 4711, {}) == Row({4, 17, 16, 1, 7, 20, 19, 19, 14}));
        QVERIFY(*deal({Currency::Pound, 10, 4711}) ==
                Row({50, 200, 10, 2, 10, 100, 5, 5, 20, 1}, {Currency::Pound, 2}));
    }

    void examplesShowWhatWasAskedFor()
    {
        for (Seed seed = 1; seed <= 12; ++seed) {
            RowPtr row = findExample(Curiosity::GreedyLoses, seed, {});
            QVERIFY(tableMargin(row->coins()) > 0);
            QVERIFY(2 * totalAgainstPerfect(row, Seat::of(strategies::greedy)) < row->total());

            row = findExample(Curiosity::ParityLeavesMoney, seed, {});
            const Amount safe = totalAgainstPerfect(row, Seat::of(strategies::parity));
            QVERIFY(2 * safe > row->total() && safe < oracleAfter(*row).value());

            QVERIFY(tableMargin(findExample(Curiosity::SecondPlayerWins, seed, {})->coins()) < 0);

            row = findExample(Curiosity::SmallerEndIsBest, seed, {});
            const Amount leftGains = oracleAfter(*row).after(0).value() - oracleAfter(*row).after(1).value();
            QVERIFY((row->coins().front() - row->coins().back()) * leftGains < 0);
        }
    }
};

QTEST_APPLESS_MAIN(PuzzleTest)
#include "puzzle_test.moc"
