#include "coins/dealing/row_search.h"
#include "coins/strategies/engine.h"
#include "support/oracles.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

bool firstPlayerWins(const Row& row, const Position& position)
{
    return 2 * recursiveValue(row, position) > row.total();
}

Amount totalAgainstPerfect(const RowPtr& row, Seat first)
{
    const Position start = Position::start(*row);
    const Line line = Engine(row).playOut({{{first, Seat::of(strategies::perfect)}}, {}, start}, {});
    return start.after(*row, line).totals[Player::First];
}

bool hasOneWinningLine(const RowPtr& row)
{
    Solver solver(row);
    for (Position position = Position::start(*row); !position.over();) {
        const auto wins = [&](End end) { return firstPlayerWins(*row, position.after(*row, end)); };
        if (position.mover() == Player::First && std::ranges::count_if(position.choices(), wins) != 1)
            return false;
        position = position.after(*row, solver.moveValues(position).preferred());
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
                QVERIFY(firstPlayerWins(*row, Position::start(*row)));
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

    void examplesShowWhatWasAskedFor()
    {
        for (Seed seed = 1; seed <= 12; ++seed) {
            RowPtr row = findExample(Curiosity::GreedyLoses, seed, {});
            QVERIFY(recursiveMargin(row->coins()) > 0);
            QVERIFY(2 * totalAgainstPerfect(row, Seat::of(strategies::greedy)) < row->total());

            row = findExample(Curiosity::ParityLeavesMoney, seed, {});
            const Amount safe = totalAgainstPerfect(row, Seat::of(strategies::parity));
            QVERIFY(2 * safe > row->total() && safe < recursiveValue(*row, Position::start(*row)));

            QVERIFY(recursiveMargin(findExample(Curiosity::SecondPlayerWins, seed, {})->coins()) < 0);

            row = findExample(Curiosity::SmallerEndIsBest, seed, {});
            const auto after = [&](End end) {
                return recursiveValue(*row, Position::start(*row).after(*row, end));
            };
            QVERIFY((row->coins().front() - row->coins().back()) * (after(End::Left) - after(End::Right)) < 0);
        }
    }
};

QTEST_APPLESS_MAIN(PuzzleTest)
#include "puzzle_test.moc"
