#include "coins/dealing/examples.h"
#include "coins/game/size_limits.h"
#include "coins/solving/best_line.h"
#include "coins/solving/stream_solver.h"
#include "formats/words/line_text.h"
#include "support/oracles.h"
#include "support/row_shapes.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlainRecursionThroughWholeGames()
    {
        Random random(1);
        for (int round = 0; round < 1500; ++round) {
            Solver solver(randomRow(random, 1, 11));
            const Row& row = solver.row();
            for (Position at = Position::start(row); !at.over(); at = at.after(row, randomEnd(random))) {
                QCOMPARE(solver.value(at), recursiveValue(row, at));
                for (const End end : bothEnds)
                    QCOMPARE(solver.moveValues(at).after[end], recursiveValue(row, at.after(row, end)));
            }
        }
    }

    void agreesWithTheTableOnAnyStretchOfAnyShape()
    {
        Random random(2);
        for (const auto shape : rowShapes) {
            Solver solver(makeRow(shapedCoins(shape, 2500, random.next())));
            const Row& row = solver.row();
            for (int round = 0; round < 8; ++round) {
                Line line(random.between(0, 700), End::Left);
                line.resize(line.size() + random.between(0, 700), End::Right);
                const Position at = Position::start(row).after(row, line);
                QCOMPARE(solver.moveValues(at).best(), at.valueGiven(tableMargin(row.coins(at.stretch))));
            }
        }
    }

    void aLongRunFusesAsOneCoinAtATimeDoes()
    {
        for (const auto shape : rowShapes) {
            const std::vector<Amount> coins = shapedCoins(shape, 100'001, 3);
            Valley atOnce;
            Valley singly;
            atOnce.append(coins);
            for (const Amount& coin : coins)
                singly.append({&coin, 1});
            QCOMPARE(atOnce.margin(), singly.margin());
        }
    }

    void streamsInPiecesOfAnySize()
    {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            const RowPtr row = randomRow(random, 1, 300);
            StreamSolver stream;
            for (Stretch piece; piece.end < row->size(); stream.append(row->coins(piece)))
                piece = {piece.end, static_cast<int>(random.between(piece.end, row->size()))};
            stream.scale(10);
            QCOMPARE(stream.moveValues(row->size(), 10 * row->total()).best(),
                     10 * (row->total() + tableMargin(row->coins())) / 2);
        }
    }

    void streamsPiecesThatWereCondensed()
    {
        for (const std::string_view shape : rowShapes) {
            const RowPtr row = makeRow(shapedCoins(shape, 110'000, 6));
            StreamSolver stream;
            std::vector<Amount> copy = row->coins();
            stream.append(row->coins({0, 5000}));
            for (int begin = 5000; begin < row->size(); begin += 5000)
                stream.append(StreamSolver::condense(std::span(copy).subspan(begin, 5000)));
            stream.scale(10);
            const MoveValues values = stream.moveValues(row->size(), 10 * row->total());
            const Position afterRight = Position::start(*row).after(*row, End::Right);
            QCOMPARE(values.after[End::Right], 10 * Solver(row).value(afterRight));
            QCOMPARE(values.best(), 10 * Solver(row).value(Position::start(*row)));
        }
    }

    void isExactAtTheLimit()
    {
        const Amount half = limits::magnitude / 2;
        Solver solver(makeRow({-half, half - 1}));
        QCOMPARE(solver.moveValues(Position::start(solver.row())).after.values, (std::array{-half, half - 1}));
    }

    void solvesTheNamedExamples()
    {
        const std::array<Amount, 5> totals{306, 306, 1900, 11, 12};
        const QStringList lines{"HhHhHtTt", "HtHhHtTt", "HhHtTtTt"};
        for (int i = 0; i < std::ssize(totals); ++i) {
            Solver solver(examples().at(i).row);
            QCOMPARE(solver.value(Position::start(solver.row())), totals[i]);
            if (i < lines.size())
                QCOMPARE(lineText(bestLine(solver)), lines[i]);
        }
    }

    void solvesProjectEuler477()
    {
        std::vector<Amount> coins{0};
        while (coins.size() < 10'000)
            coins.push_back((coins.back() * coins.back() + 45) % 1'000'000'007);
        Solver solver(makeRow(coins));
        QCOMPARE(solver.value(Position::start(solver.row())), 2495838522951);
    }

    void everyMoveOfALongLineIsBest()
    {
        Random random(5);
        Solver solver(randomRow(random, 13'000, 13'001));
        Position at = Position::start(solver.row());
        for (const End end : bestLine(solver)) {
            QVERIFY(solver.moveValues(at).isBest(end));
            at = at.after(solver.row(), end);
        }
        QVERIFY(at.over());
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
