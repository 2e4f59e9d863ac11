#include "coins/analysis/hint.h"
#include "coins/analysis/review.h"
#include "coins/analysis/search_trace.h"
#include "coins/dealing/examples.h"
#include "formats/words/line_text.h"

#include <QTest>

using namespace ws;

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void aliceLeavesMoneyAndThenThrowsAwayTheWin()
    {
        Solver solver(examples()[2].row);
        const auto moves = review(solver, readLine(u"TtTtThTt", solver.row()), {});
        QCOMPARE(moves[0].loss, 100);
        QCOMPARE(moves[0].verdict, Verdict::LeftMoney);
        QCOMPARE(moves[2].loss, 300);
        QCOMPARE(moves[2].verdict, Verdict::ThrewAwayWin);
    }

    void aHintFindsItsReasons()
    {
        Solver solver(examples()[0].row);
        const Hint hint = hintFor(solver, Position::start(solver.row()));
        QVERIFY(hint.prize == 200 && hint.uncovering == readLine(u"T", solver.row()));
        QCOMPARE(hint.outweighsRest, 200);
        QCOMPARE(hint.parityWin.value().total, 306);
    }

    void theSearchesDoTheKnownAmountsOfWork()
    {
        const RowPtr row = examples()[0].row;
        const auto tree = std::make_shared<SearchTree>(row, Position::start(*row));
        const auto work = [&](SearchMethod method) { return SearchTrace(tree, method).searched(); };
        QCOMPARE(tree->size(), 255);
        QCOMPARE(work(SearchMethod::Minimax), 255);
        QCOMPARE(work(SearchMethod::Memoised), 36);
        QVERIFY(work(SearchMethod::AlphaBeta) < 255);
    }

    void readingBackwardsRestoresEachEarlierState()
    {
        const RowPtr row = makeRow({3, 9, 1, 2, 5});
        const SearchTrace trace(std::make_shared<SearchTree>(row, Position::start(*row)), SearchMethod::AlphaBeta);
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
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
