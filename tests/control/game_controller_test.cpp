#include "coins/dealing/deal.h"
#include "control/analysis/compare_controller.h"
#include "control/analysis/outline_model.h"
#include "control/analysis/review_model.h"
#include "control/analysis/table_model.h"
#include "control/game/moves_model.h"
#include "control/workspace.h"
#include "support/hold.h"
#include "support/profile.h"
#include "support/random_games.h"

#include <QAbstractItemModelTester>

using namespace ws;
using namespace ws::test;

namespace {

/// Every controller and model that follows a game, each model under Qt's tester.
struct Followers {
    explicit Followers(Workspace& workspace)
        : tree(workspace), table(workspace), review(workspace), compare(workspace), moves(workspace.game),
          outline(tree, workspace.display)
    {
        for (Analysis* analysis : std::initializer_list<Analysis*>{&table, &review, &compare})
            analysis->setActive(true);
        tree.setActive(true);
        for (QAbstractItemModel* model :
             std::initializer_list<QAbstractItemModel*>{&moves, &outline, &cells, &judged})
            (new QAbstractItemModelTester(model, model))->setUseFetchMore(false);
    }

    TreeController tree;
    TableController table;
    ReviewController review;
    CompareController compare;
    MovesModel moves;
    OutlineModel outline;
    TableModel cells{table};
    ReviewModel judged{review};
};

void actAtRandom(Workspace& workspace, Followers& followers, Random& random)
{
    GameController& game = workspace.game;
    switch (random.between(0, 10)) {
    case 0: game.undo(); break;
    case 1: game.redo(); break;
    case 2: game.start({History(randomRow(random, 1, 9, randomRules(random))), game.game().seats}); break;
    case 3: {
        const auto kind = random.between(-4, std::ssize(strategyKinds()) - 1);
        game.setSeat(bothPlayers[random.between(0, 1)], kind < 0 ? Seat{} : Seat::of(*strategyKinds()[kind]));
        break;
    }
    case 4: game.goTo(static_cast<int>(random.between(0, game.history().size() - 1))); break;
    case 5: game.requestHint(); break;
    case 6:
        if (const TreePtr tree = followers.tree.snapshot()) {
            const auto node = static_cast<int>(random.between(0, tree->tree.size() - 1));
            followers.tree.select(node);
            followers.tree.setOpen(node, !tree->tree[node].open);
        }
        break;
    case 7: workspace.display.setAnswers(random.between(0, 3) > 0); break;
    default:
        if (!game.position().over())
            game.take(randomMove(random, game.row(), game.position()));
    }
}

} // namespace

class GameControllerTest : public QObject {
    Q_OBJECT
    Profile profile_;

private slots:
    void aReplyThatIsAlreadyOnItsWayIsDropped()
    {
        Workspace workspace;
        GameController& game = workspace.game;
        game.take(End::Left);
        game.requestHint();
        awaitJobs(*workspace.solver.worker);
        game.start({History(makeRow({3, 9, 1, 2}))});
        QVERIFY(awaitReplies(*workspace.solver.worker));
        QCOMPARE(game.position().moves, 0);
        QVERIFY(!game.hint());
        QCOMPARE(game.value(), std::optional<Amount>(11));
    }

    void undoGoesBackToTheHumansTurnAndStaysInItsGame()
    {
        Workspace workspace;
        GameController& game = workspace.game;
        game.start({History(makeRow({3, 9, 1, 2}))});
        game.take(End::Left);
        QTRY_COMPARE(game.position().moves, 2);
        game.undo();
        QCOMPARE(game.position().moves, 0);
        QVERIFY(!game.canUndo());
        game.redo();
        QCOMPARE(game.position().moves, 2);
        QVERIFY(!game.canRedo());
    }

    void anyFailureOfAJobComesBackAsAMessage()
    {
        JobChannel channel;
        QString message;
        connect(&channel, &JobChannel::refused, [&](const Refusal& refusal) { message = refusal.message(); });
        const auto fail = [&](auto failure) {
            channel.run([failure](const CancelToken&) { throw decltype(failure)(failure); }, [] {});
        };
        fail(std::bad_alloc());
        QTRY_VERIFY(message.contains("not enough memory"));
        fail(std::length_error("too long"));
        QTRY_VERIFY(message.contains("too long"));
        fail(7);
        QTRY_COMPARE(message, "Something went wrong.");
        QVERIFY(!channel.busy());
    }

    void aLongJobStopsWithItsOwner()
    {
        const auto worker = std::make_shared<Worker>();
        std::atomic<bool> started = false;
        bool answered = false;
        auto channel = std::make_unique<JobChannel>(worker);
        channel->run(
            [&](const CancelToken& token) {
                for (started = true;; std::this_thread::yield())
                    token.check();
            },
            [&] { answered = true; });
        QTRY_VERIFY(started);
        channel.reset();
        QVERIFY(awaitReplies(*worker));
        QVERIFY(!answered);
    }

    void randomActionsAgainstABusyWorkerLeaveEverythingConsistent()
    {
        Random random(2027);
        Workspace workspace;
        Followers followers(workspace);
        const GameController& game = workspace.game;
        for (int round = 0; round < 120; ++round) {
            std::optional<Hold> hold;
            if (round % 2 == 0)
                hold.emplace(*workspace.solver.worker);
            for (int action = 0; action < 8; ++action) {
                actAtRandom(workspace, followers, random);
                if (random.between(0, 1) == 0)
                    QCoreApplication::processEvents();
            }
            hold.reset();
            QTRY_VERIFY(game.value() && followers.tree.settled() && (!game.computerToMove() || game.paused()));

            const Position& position = game.position();
            QVERIFY(position ==
                    Position::start(game.row()).after(game.row(), game.history().lineTo(game.history().current())));
            QCOMPARE(*game.value(), oracleFor(game.history()).value());
            QVERIFY(!game.hint() || game.hint()->position == position);
            const MoveTree& tree = followers.tree.snapshot()->tree;
            QVERIFY(tree.row() == game.row() && tree[tree.current()].position == position);
        }
    }
};

QTEST_GUILESS_MAIN(GameControllerTest)
#include "game_controller_test.moc"
