#include "coins/analysis/hint.h"
#include "coins/analysis/review.h"
#include "coins/analysis/search_trace.h"
#include "coins/analysis/tree_layout.h"
#include "coins/dealing/examples.h"
#include "coins/solving/stretch_table.h"
#include "formats/words/line_text.h"
#include "support/oracles.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void lossesAddUpToTheFinalGap()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            Solver solver(randomRow(random, 1, 10));
            const Row& row = solver.row();
            Line line(row.size());
            std::ranges::generate(line, [&] { return randomEnd(random); });
            Amount total = recursiveValue(row, Position::start(row));
            for (const ReviewedMove& move : review(solver, line, {}))
                total += move.before.mover() == Player::First ? -move.loss : move.loss;
            QCOMPARE(total, Position::start(row).after(row, line).totals[Player::First]);
        }
    }

    void aliceLeavesMoneyAndThenThrowsAwayTheWin()
    {
        Solver solver(examples()[2].row);
        const auto moves = review(solver, readLine(u"TtTtThTt", solver.row()), {});
        QCOMPARE(moves[0].loss, 100);
        QCOMPARE(moves[0].verdict, Verdict::LeftMoney);
        QCOMPARE(moves[2].loss, 300);
        QCOMPARE(moves[2].verdict, Verdict::ThrewAwayWin);
    }

    void everyReasonInAHintIsTrue()
    {
        Random random(2);
        int reasons = 0;
        for (int round = 0; round < 1000; ++round) {
            Solver solver(randomRow(random, 3, 9));
            const Row& row = solver.row();
            const Position at = Position::start(row).after(row, randomEnd(random));
            const Hint hint = hintFor(solver, at);
            if (hint.parityWin) {
                const Amount guaranteed = row.total() - recursiveValue(row, at.after(row, hint.parityWin->end));
                QVERIFY(guaranteed >= hint.parityWin->total && 2 * hint.parityWin->total > row.total());
            }
            if (hint.outweighsRest)
                QVERIFY(*hint.outweighsRest > at.remaining - *hint.outweighsRest);
            if (hint.uncovers[End::Left])
                QCOMPARE(*hint.uncovers[End::Left], row[at.stretch.begin + 1]);
            reasons += static_cast<int>(hint.parityWin && hint.outweighsRest && hint.uncovers[End::Left]);
        }
        QVERIFY(reasons > 0);
    }

    void everyStepOfEverySearchTellsTheTruth()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            Solver solver(randomRow(random, 2, 8));
            const Row& row = solver.row();
            const Position root = Position::start(row).after(row, Line(round % 2, End::Left));
            for (const SearchMethod method : searchMethods) {
                const SearchTrace trace(solver, root, method);
                QCOMPARE(trace.steps().back().value, recursiveValue(row, root));
                QCOMPARE(trace.steps().back().bound, Bound::Exact);
                for (const SearchStep& step : trace.steps()) {
                    const Amount truth = recursiveValue(row, trace.tree()[step.node].position);
                    QVERIFY(truth >= step.value.value_or(truth) || step.bound == Bound::AtMost);
                    QVERIFY(truth <= step.value.value_or(truth) || step.bound == Bound::AtLeast);
                }
            }
        }
    }

    void theSearchesDoTheKnownAmountsOfWork()
    {
        Solver solver(examples()[0].row);
        const auto work = [&](SearchMethod method) {
            return SearchTrace(solver, Position::start(solver.row()), method).steps().back().visited;
        };
        QCOMPARE(work(SearchMethod::Minimax), 255);
        QCOMPARE(work(SearchMethod::Memoised), 36);
        QVERIFY(work(SearchMethod::AlphaBeta) < 255);
    }

    void readingBackwardsRestoresEachEarlierState()
    {
        Solver solver(makeRow({3, 9, 1, 2, 5}));
        const SearchTrace trace(solver, Position::start(solver.row()), SearchMethod::AlphaBeta);
        std::vector<std::vector<const SearchStep*>> states;
        std::vector<const SearchStep*> state(trace.tree().size());
        for (const SearchStep& step : trace.steps()) {
            state[step.node] = &step;
            states.push_back(state);
        }
        for (int step = static_cast<int>(states.size()) - 1; step >= 0; --step) {
            for (int node = 0; node < trace.tree().size(); ++node)
                QCOMPARE(trace.latest(node, step), states[step][node]);
        }
    }

    void theTableAgreesWithRecursionInEveryCell()
    {
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            const RowPtr row = randomRow(random, 2, 10);
            const StretchTable table(row, {round % 2, row->size()}, {});
            for (int order = 0; order < table.cellCount(); ++order) {
                const Stretch cell = table.filledAt(order);
                const Coins coins = row->coins(cell);
                QCOMPARE(table.fillOrder(cell), order);
                QCOMPARE(table.collects(cell),
                         (std::reduce(coins.begin(), coins.end()) + recursiveMargin(coins)) / 2);
            }
        }
    }

    void noTwoNodesOverlapHoweverTheTreeIsOpened()
    {
        Random random(5);
        for (int round = 0; round < 100; ++round) {
            Solver solver(randomRow(random, 1, 30));
            MoveTree tree(solver, Position::start(solver.row()));
            tree.openBestLine(solver, 8);
            for (int click = 0; click < 200; ++click) {
                const int id = static_cast<int>(random.between(0, tree.size() - 1));
                click % 20 == 10 ? tree.fold(id) : tree.open(solver, id);
            }
            const TreeLayout layout(tree);
            for (const std::vector<int>& level : layout.levels) {
                for (std::size_t i = 1; i < level.size(); ++i)
                    QVERIFY(layout.x[level[i]] - layout.x[level[i - 1]] > 0.999);
                QVERIFY(layout.x[level.front()] >= layout.left - 0.001 &&
                        layout.x[level.back()] <= layout.right + 0.001);
            }
        }
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
