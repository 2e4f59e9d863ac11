// Two windows, each a process of this same program, are worked at random on one data folder.

#include "control/storage/my_games_model.h"
#include "formats/files.h"
#include "formats/games/saved_game.h"
#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"
#include "support/full_disk.h"
#include "support/random_games.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QProcess>
#include <QSocketNotifier>

#include <iostream>

using namespace ws;
using namespace ws::test;

namespace {

/// The row, and the way to every position that has been visited.
QStringList factsOf(const History& history)
{
    QStringList facts{rowText(history.row())};
    for (int entry = 1; entry < history.size(); ++entry)
        facts << lineText(history.row(), history.lineTo(entry));
    return facts;
}

/// One window. It answers each line of standard input with one line.
class Puppet {
public:
    explicit Puppet(QString folder) : folder_(std::move(folder)) {}

    QString obey(const QString& order, Seed seed)
    {
        Random random(seed);
        if (order == u"move")
            return move(random);
        if (order == u"settle") {
            const bool settled = QTest::qWaitFor([this] { return app_.window.keeper().settled(); }, 60'000);
            return settled && app_.find<QAction>("notKept").isVisible() ? "warned" : "safe";
        }
        if (order == u"quit") {
            app_.trigger("quit");
            return app_.answer("Quit Anyway") ? "warned" : "safe";
        }
        act(order, random);
        std::ignore = QTest::qWaitFor([this] { return !app_.window.loader().busy(); }, 60'000);
        return "done";
    }

private:
    QString move(Random& random)
    {
        GameController& game = app_.game();
        if (!game.position().over() && !game.humanToMove() && random.between(0, 1) == 0)
            game.setSeat(game.position().mover(), {});
        const int before = game.history().current();
        app_.trigger(random.between(0, 1) == 0 ? "takeLeft" : "takeRight");
        const bool inOwnGame = game.history().current() != before && !app_.find("learnPanel").isVisible();
        return inOwnGame ? "played|" + factsOf(game.history()).join(u'|') : "done";
    }

    void act(const QString& order, Random& random)
    {
        if (order == u"paste") {
            QGuiApplication::clipboard()->setText(rowText(*randomRow(random, 4, 12)));
            app_.trigger("paste");
        } else if (order == u"file") {
            app_.window.loader().open(folder_ + "/game.wsteps");
        } else if (order == u"kept") {
            openKept(random);
        } else if (order == u"replay") {
            app_.trigger("showCompare");
            auto& grid = app_.find<QTableView>("pairings");
            if (QTest::qWaitFor([&] { return !grid.isVisible() || grid.model()->index(1, 1).data().isValid(); }))
                clickCell(grid, 1, 1);
        } else if (order == u"lesson") {
            app_.trigger("showLearning");
            app_.click(QStringList{"heavy-coin", "greedy", "minimax"}[random.between(0, 2)]);
        } else if (order == u"fill") {
            full_.reset();
            full_.emplace(static_cast<int>(std::max<std::int64_t>(0, random.between(-400, 900))));
        } else if (order == u"free") {
            full_.reset();
        } else {
            app_.trigger(order);
        }
    }

    void openKept(Random& random)
    {
        QListView& list = app_.myGames();
        if (const int games = list.model()->rowCount(); games > 0)
            app_.openKept(list, static_cast<int>(random.between(0, std::min(games - 1, 3))));
        else
            delete list.window();
    }

    QString folder_;
    std::optional<FullDisk> full_;
    WindowDriver app_;
};

int runPuppet(const QString& folder)
{
    Profile::join(folder);
    QApplication::setQuitOnLastWindowClosed(false);
    Puppet puppet(folder);
    QSocketNotifier input(0, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        input.setEnabled(false);
        std::string order;
        Seed seed = 0;
        if (std::cin >> order >> seed)
            std::cout << puppet.obey(QString::fromStdString(order), seed).toStdString() << std::endl;
        if (!std::cin || order == "quit")
            QCoreApplication::exit();
        else
            input.setEnabled(true);
    });
    return QApplication::exec();
}

/// Works one window after another, and notes which games they have promised to keep.
class Handler {
public:
    Handler(QString folder, QList<QStringList>& promised) : folder_(std::move(folder)), promised_(promised) {}

    /// Returns false if the window did not answer.
    bool order(const QString& order, Seed seed)
    {
        if (process_.state() == QProcess::NotRunning)
            process_.start(QCoreApplication::applicationFilePath(), {"--puppet", folder_});
        if (order == u"kill") {
            played_.clear();
            process_.waitForStarted();
            process_.kill();
            return process_.waitForFinished();
        }
        process_.write(QString("%1 %2\n").arg(order).arg(seed).toUtf8());
        while (!process_.canReadLine()) {
            if (!process_.waitForReadyRead(120'000))
                return false;
        }
        const QStringList answer = QString::fromUtf8(process_.readLine()).trimmed().split(u'|');
        if (answer.front() == u"played")
            played_ << answer.sliced(1);
        if (answer.front() == u"safe")
            promised_ << std::exchange(played_, {});
        if (order != u"quit")
            return true;
        played_.clear();
        return process_.waitForFinished() && process_.exitStatus() == QProcess::NormalExit;
    }

    QByteArray errors() { return process_.readAllStandardError(); }

private:
    QString folder_;
    QList<QStringList>& promised_;
    QList<QStringList> played_; ///< Since the window last showed that all was well.
    QProcess process_;
};

} // namespace

class NeverLostTest : public WindowTest {
    Q_OBJECT

private slots:
    void everyPlayedGameOpensWhole_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("WINNING_STEPS_RUNS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void everyPlayedGameOpensWhole()
    {
        NEEDS_FULL_DISK();
        QFETCH(int, seed);
        freshProfile();
        writeFile(profile->path("game.wsteps"), encodeGame({History(makeRow({5, 8, 1, 9, 4, 4})), {}}));
        const QStringList orders =
            QStringList(14, "move") +
            QStringList{"newDeal", "newDeal", "paste", "paste",  "file",   "kept",    "kept",         "kept",
                        "replay",  "lesson",  "undo",  "undo",   "redo",   "rematch", "previousGame", "backToGame",
                        "fill",    "free",    "free",  "settle", "settle", "quit",    "kill"};
        Random random(seed);
        QList<QStringList> promised;
        std::array<Handler, 2> windows{{{profile->folder(), promised}, {profile->folder(), promised}}};
        for (int step = 0; step < 250; ++step) {
            Handler& window = windows[random.between(0, 1)];
            const QString& order = orders[random.between(0, orders.size() - 1)];
            QVERIFY2(window.order(order, random.next()), qPrintable(order + u' ' + window.errors()));
        }
        for (Handler& window : windows)
            QVERIFY(window.order("quit", 0));
        QVERIFY(promised.size() > 5);

        WindowDriver app;
        QList<QStringList> kept;
        // By name, because a computer may move in a game that is opened, which puts it first in the list.
        for (QSet<QString> opened;;) {
            QListView& list = app.myGames();
            const auto& model = *list.model();
            int row = 0;
            while (row < model.rowCount() && opened.contains(MyGamesModel::gameAt(model.index(row, 0)).name))
                ++row;
            if (row == model.rowCount())
                break;
            opened << MyGamesModel::gameAt(model.index(row, 0)).name;
            app.openKept(list, row);
            kept << factsOf(app.game().history());
        }
        for (const QStringList& game : std::as_const(promised)) {
            const auto holdsIt = [&](const QStringList& record) {
                return std::ranges::all_of(game, [&](const QString& fact) { return record.contains(fact); });
            };
            QVERIFY2(std::ranges::any_of(kept, holdsIt), qPrintable(game.join(u'|')));
        }
    }
};

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == u"--puppet")
        return runPuppet(QApplication::arguments().value(2));
    NeverLostTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "never_lost_test.moc"
