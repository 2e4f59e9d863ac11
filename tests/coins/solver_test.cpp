#include "coins/dealing/examples.h"
#include "coins/game/size_limits.h"
#include "coins/solving/ends_solver.h"
#include "coins/solving/solver.h"
#include "formats/words/line_text.h"
#include "support/random_games.h"
#include "support/row_shapes.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheTableOnAnyStretchOfAnyShape()
    {
        Random random(2);
        for (const auto shape : rowShapes) {
            Solver solver(makeRow(shapedCoins(shape, 2500, random.next())));
            const Row& row = solver.row();
            for (int round = 0; round < 8; ++round) {
                Line line(random.between(0, 700), Move{0});
                line.resize(line.size() + random.between(0, 700), Move{1});
                const Position at = Position::start(row).after(row, line);
                QCOMPARE(solver.moveValues(at).best(),
                         at.valueGiven(row, (row.sum(at.stretch) + tableMargin(row.coins(at.stretch))) / 2));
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
            EndsStream stream(1);
            for (Stretch piece; piece.end < row->size(); stream.append(row->coins(piece)))
                piece = {piece.end, static_cast<int>(random.between(piece.end, row->size()))};
            stream.scale(10);
            QCOMPARE(std::ranges::max(stream.collectsByMove(row->size(), 10 * row->total())),
                     10 * (row->total() + tableMargin(row->coins())) / 2);
        }
    }

    void isExactAtTheLimit()
    {
        const Amount half = limits::magnitude / 2;
        Solver solver(makeRow({-half, half - 1}));
        const MoveValues values = solver.moveValues(Position::start(solver.row()));
        QVERIFY(values[Move{0}] == -half && values[Move{1}] == half - 1);
    }

    void solvesTheNamedExamples()
    {
        const std::array<Amount, 5> totals{306, 306, 1900, 11, 12};
        const QStringList lines{"HhHhHtTt", "HtHhHtTt", "HhHtTtTt"};
        for (int i = 0; i < std::ssize(totals); ++i) {
            Solver solver(examples().at(i).row);
            QCOMPARE(solver.value(Position::start(solver.row())), totals[i]);
            if (i < lines.size())
                QCOMPARE(lineText(solver.row(), solver.bestLine()), lines[i]);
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
        for (const char* game : {"ends", "least", "ring"}) {
            Solver solver(randomRow(random, 13'000, 13'001, Rules::named(game).value()));
            Position at = Position::start(solver.row());
            for (const Move move : solver.bestLine()) {
                QVERIFY(solver.moveValues(at).isBest(move));
                at = at.after(solver.row(), move);
            }
            QVERIFY(at.over());
        }
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
