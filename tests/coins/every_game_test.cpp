// One set of properties, held by every game in the list.

#include "coins/analysis/hint.h"
#include "coins/analysis/review.h"
#include "coins/analysis/search_trace.h"
#include "coins/analysis/tree_layout.h"
#include "coins/solving/state_table.h"
#include "coins/solving/stream_solver.h"
#include "coins/strategies/engine.h"
#include "formats/games/game_import.h"
#include "formats/games/kept_game.h"
#include "support/random_games.h"
#include "support/row_shapes.h"

#include <QTest>

#include <set>

using namespace ws;
using namespace ws::test;

class EveryGameTest : public QObject {
    Q_OBJECT

    Rules rules_;
    Random random_{0};

    RowPtr row(int shortest, int longest) { return randomRow(random_, shortest, longest, rules_); }

    /// Plays a strategy against random moves, in both seats, and holds each of its moves to the oracle's.
    void checkStrategy(const std::string& name, const std::function<int(const Oracle&, bool tiesLeft)>& expected)
    {
        for (int round = 0; round < 60; ++round) {
            const RowPtr dealt = row(1, 9);
            const bool first = round % 2 == 0;
            Match match{{{Seat::of(strategies::random), Seat::of(strategies::random)}},
                        {randomEnd(random_), random_.next()},
                        Position::start(*dealt)};
            match.seats[first ? Player::First : Player::Second] = Seat::named(name).value();
            Oracle oracle = oracleAfter(*dealt);
            for (const Move move : Engine(dealt).playOut(match, {})) {
                if (oracle.firstToMove() == first)
                    QCOMPARE(move.number, expected(oracle, match.options.greedyTie == End::Left));
                oracle = oracle.after(move.number);
            }
            QVERIFY(oracle.over());
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("game");
        for (Rules rules : Rules::all()) {
            for (const int parameter :
                 std::set{std::min(1, rules.parameter), rules.parameter, rules.info().mostParameter}) {
                rules.parameter = parameter;
                QTest::newRow(rules.name().c_str()) << QString::fromStdString(rules.name());
            }
        }
    }

    void init()
    {
        QFETCH_GLOBAL(QString, game);
        rules_ = Rules::named(game.toStdString()).value();
        random_ = Random(game.size());
    }

    void theSolverAgreesWithPlainRecursion()
    {
        for (int round = 0; round < 150; ++round) {
            Solver solver(row(1, 10));
            const Row& dealt = solver.row();
            Oracle oracle = oracleAfter(dealt);
            Position at = Position::start(dealt);
            for (const Move played : randomLine(random_, dealt)) {
                QVERIFY(std::ranges::equal(dealt.coins(at.stretch), oracle.coins()));
                QCOMPARE(std::ssize(at.choices(dealt)), oracle.moveCount());
                QCOMPARE(solver.value(at), oracle.value());
                for (const Move move : at.choices(dealt))
                    QCOMPARE(solver.moveValues(at)[move], oracle.after(move.number).value());
                at = at.after(dealt, played);
                oracle = oracle.after(played.number);
            }
            QCOMPARE(solver.value(at), oracle.firstTotal());
        }
    }

    void theTableAgreesWithPlainRecursion()
    {
        for (int round = 0; round < 60; ++round) {
            const RowPtr dealt = row(2, 9);
            const Line line = randomLine(random_, *dealt);
            const int skipped = line.size() > 1 ? round % 2 : 0;
            const StateTable table(dealt,
                                   Position::start(*dealt).after(*dealt, std::span(line).first(skipped)).state, {});
            for (auto end = line.begin() + skipped; end != line.end(); ++end) {
                const Position at = Position::start(*dealt).after(*dealt, Line(line.begin(), end));
                QVERIFY(table.holds(at.state));
                QCOMPARE(at.valueGiven(*dealt, table.collects(at.state)),
                         oracleAfter(*dealt, {line.begin(), end}).value());
            }
            int inGrid = 0;
            for (int first = 0; first < table.rows().size(); ++first) {
                for (int column = 0; column < table.columns().size(); ++column) {
                    if (const std::optional<State> cell = table.stateAt(first, column)) {
                        QCOMPARE(table.cellOf(*cell), std::pair(first, column));
                        QCOMPARE(table.filledAt(table.fillOrder(*cell)), *cell);
                        ++inGrid;
                    }
                }
            }
            QCOMPARE(inGrid, table.cellCount());
        }
    }

    /// Rows that are long enough for each fast solver's short cuts, with amounts too large for a double.
    void theSolverAndTheStreamAgreeWithTheTableOnLongRows()
    {
        for (const std::string_view shape : rowShapes) {
            std::vector<Amount> coins = shapedCoins(shape, 400, random_.next());
            const Amount scale = shape == "sorted" ? 5'000'001 : 1;
            for (Amount& coin : coins)
                coin = (coin - 20) * scale;
            Solver solver(makeRow(coins, {}, rules_));
            const Row& dealt = solver.row();
            const State opening = dealt.graph().opening();
            const StateTable table(solver.sharedRow(), opening, {});
            Position at = Position::start(dealt);
            for (const Move played : randomLine(random_, dealt, 30)) {
                const MoveValues values = solver.moveValues(at);
                for (const Move move : at.choices(dealt))
                    QCOMPARE(values[move], at.valueGiven(dealt, table.collects(at.state, move)));
                at = at.after(dealt, played);
            }
            QCOMPARE(Position::start(dealt).after(dealt, solver.bestLine()).totals[Player::First],
                     table.collects(opening));

            const std::unique_ptr<StreamSolver> stream = StreamSolver::create(rules_);
            if (!stream)
                continue;
            stream->append(std::span(coins).first(1));
            stream->append(stream->condense(std::span(coins).subspan(1, 150)));
            stream->append(stream->condense(std::span(coins).subspan(151)));
            stream->scale(2);
            const std::vector<Amount> streamed = stream->collectsByMove(dealt.size(), 2 * dealt.total());
            for (const Move move : dealt.graph().moves(opening))
                QCOMPARE(streamed.at(move.number), 2 * table.collects(opening, move));
        }
    }

    void everyStepOfEverySearchTellsTheTruth()
    {
        for (int round = 0; round < 25; ++round) {
            Solver solver(row(2, 7));
            const Row& dealt = solver.row();
            const Line played(round % 2);
            const Oracle root = oracleAfter(dealt, played);
            const auto tree =
                std::make_shared<SearchTree>(solver.sharedRow(), Position::start(dealt).after(dealt, played));
            for (const SearchMethod method :
                 {SearchMethod::Minimax, SearchMethod::AlphaBeta, SearchMethod::Memoised}) {
                const SearchTrace trace(tree, method);
                QVERIFY(trace.steps().back().node == 0 && trace.steps().back().value);
                QCOMPARE(trace.steps().back().bound, Bound::Exact);
                for (const SearchStep& step : trace.steps()) {
                    Oracle node = root;
                    for (const int below : tree->pathTo(step.node))
                        node = below == 0 ? node : node.after((*tree)[below].move.number);
                    const Amount left = std::accumulate(node.coins().begin(), node.coins().end(), Amount{0});
                    const Amount firstGets = node.value() - node.firstTotal();
                    const Amount collects = node.firstToMove() ? firstGets : left - firstGets;
                    const Amount ownersTotal = root.firstToMove() ? node.value() : dealt.total() - node.value();
                    const Amount truth = method == SearchMethod::Memoised ? collects : ownersTotal;
                    QVERIFY(truth >= step.value.value_or(truth) || step.bound == Bound::AtMost);
                    QVERIFY(truth <= step.value.value_or(truth) || step.bound == Bound::AtLeast);
                }
            }
        }
    }

    void lossesAddUpToTheFinalGap()
    {
        for (int round = 0; round < 100; ++round) {
            Solver solver(row(1, 9));
            const Line line = randomLine(random_, solver.row());
            Oracle oracle = oracleAfter(solver.row());
            Amount total = oracle.value();
            for (const ReviewedMove& move : review(solver, line, {})) {
                total += oracle.sense() * (oracle.firstToMove() ? -move.loss : move.loss);
                QCOMPARE(oracle.after(move.best.number).value(), oracle.value());
                oracle = oracle.after(move.move.number);
            }
            QCOMPARE(total, oracle.firstTotal());
        }
    }

    void everyReasonInAHintIsTrue()
    {
        for (int round = 0; round < 200; ++round) {
            Solver solver(row(4, 9));
            const Row& dealt = solver.row();
            const Line first{randomMove(random_, dealt, Position::start(dealt))};
            const Oracle oracle = oracleAfter(dealt, first);
            if (oracle.over())
                continue;
            const Hint hint = hintFor(solver, Position::start(dealt).after(dealt, first));
            if (hint.parityWin) {
                const Amount guaranteed = dealt.total() - oracle.after(hint.parityWin->move.number).value();
                QVERIFY(guaranteed >= hint.parityWin->total && 2 * hint.parityWin->total > dealt.total());
            }
            if (hint.outweighsRest)
                QVERIFY(2 * *hint.outweighsRest > std::reduce(oracle.coins().begin(), oracle.coins().end()));
            const auto canTakePrize = [&](const Oracle& at) {
                for (int move = 0; move < at.moveCount(); ++move) {
                    if (std::ranges::count(at.after(move).coins(), hint.prize) <
                        std::ranges::count(at.coins(), hint.prize))
                        return true;
                }
                return false;
            };
            for (const Move move : hint.uncovering)
                QVERIFY(!canTakePrize(oracle) && canTakePrize(oracle.after(move.number)));
        }
    }

    void perfectPlaysMinimax()
    {
        checkStrategy("perfect", [](const Oracle& at, bool) { return at.choose(100, at.firstToMove()); });
    }

    void greedyTakesTheBestImmediateGain()
    {
        checkStrategy("greedy", [](const Oracle& at, bool tiesLeft) { return at.choose(0, tiesLeft); });
    }

    void lookaheadStopsAtItsDepth()
    {
        for (const int depth : {1, 2, 3, 6, 12})
            checkStrategy("lookahead:" + std::to_string(depth),
                          [depth](const Oracle& at, bool tiesLeft) { return at.choose(depth - 1, tiesLeft); });
    }

    void exploitExpectsGreedyReplies()
    {
        checkStrategy("exploit", [](const Oracle& at, bool tiesLeft) { return at.againstGreedy(tiesLeft).first; });
    }

    void gamesWithVariationsAreSavedKeptAndCopiedWhole()
    {
        for (int round = 0; round < 60; ++round) {
            const RowPtr dealt = deal({static_cast<Currency>(round % 4), 1 + round % 13, random_.next(), -5, 999});
            Game game{History(withRules(dealt, rules_))};
            History& history = game.history;
            for (int step = 0; step < 30; ++step) {
                if (history.position().over() || step % 4 == 1)
                    history.goTo(static_cast<int>(random_.between(0, history.size() - 1)));
                else
                    history.play(randomMove(random_, history.row(), history.position()),
                                 Seat::of(*strategyKinds()[step % 6]));
            }
            for (const Game& loaded : {decodeGame(encodeGame(game)), decodeRecord(encodeRecord({game})).game}) {
                QVERIFY(loaded.history.row() == history.row());
                QCOMPARE(loaded.history.size(), history.size());
                QCOMPARE(loaded.history.current(), history.current());
                QCOMPARE(loaded.history.tip(), history.tip());
                for (int entry = 0; entry < history.size(); ++entry)
                    QVERIFY(loaded.history[entry].position == history[entry].position &&
                            loaded.history[entry].playedBy == history[entry].playedBy);
            }
            const History pasted = importText(gameText(history)).game.history;
            QVERIFY(pasted.row() == history.row() && pasted.position() == history.position());
        }
    }

    void noTwoNodesOverlapHoweverTheTreeIsOpened()
    {
        for (int round = 0; round < 30; ++round) {
            Solver solver(row(1, 30));
            MoveTree tree(solver, Position::start(solver.row()));
            tree.openBestLine(solver, 8);
            for (int click = 0; click < 200; ++click) {
                const int id = static_cast<int>(random_.between(0, tree.size() - 1));
                if (click % 20 == 10)
                    tree.fold(id);
                else
                    tree.open(solver, id);
            }
            const TreeLayout layout(tree);
            for (const std::vector<int>& level : layout.levels) {
                for (std::size_t i = 1; i < level.size(); ++i)
                    QVERIFY(layout.x[level[i]] - layout.x[level[i - 1]] > 0.999);
            }
        }
    }

    void theLongestWholeTreeIsWithinItsLimit()
    {
        Solver solver(makeRow(std::vector<Amount>(mostCoinsInWholeTree(rules_), 1), {}, rules_));
        MoveTree tree(solver, Position::start(solver.row()));
        tree.openAll(solver, 0);
        QVERIFY(tree.size() <= limits::wholeTreeNodes);
        QVERIFY(tree.size() > limits::wholeTreeNodes / 3 || solver.row().size() == limits::wholeTreeDepth);
    }
};

QTEST_APPLESS_MAIN(EveryGameTest)
#include "every_game_test.moc"
