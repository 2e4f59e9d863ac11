#include "bench/measure.h"
#include "coins/dealing/graded_deal.h"
#include "control/analysis/compare_controller.h"
#include "formats/files.h"
#include "formats/words/amount_text.h"
#include "gui/tree/tree_canvas.h"
#include "support/row_shapes.h"
#include "support/window_driver.h"

#include <QEventLoop>
#include <QSpinBox>
#include <QWheelEvent>

using namespace ws;
using namespace ws::bench;
using namespace ws::test;

namespace {

/// Runs the real event loop, and notes the longest time for which a timer couldn't get through.
class Stalls {
public:
    Stalls()
    {
        heartbeat_.setTimerType(Qt::PreciseTimer);
        heartbeat_.callOnTimeout([this] {
            longest_ = std::max(longest_, static_cast<double>(sinceBeat_.nsecsElapsed()) / 1e6);
            sinceBeat_.start();
        });
        heartbeat_.start(1);
    }

    static void wait(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }

    static void waitUntil(const std::function<bool()>& condition)
    {
        while (!condition())
            wait(2);
    }

    /// Does something several times, with a pause after each for its replies and its painting.
    void measure(const char* title, std::string_view shape, int times, int pause,
                 const std::function<void(int)>& act)
    {
        wait(50);
        longest_ = 0;
        sinceBeat_.start();
        for (int time = 0; time < times; ++time) {
            act(time);
            wait(pause);
        }
        report(title, shape, longest_);
    }

    /// Runs something without the heartbeat, whose own processor time would count.
    void pausing(const std::function<void()>& act)
    {
        heartbeat_.stop();
        act();
        heartbeat_.start();
    }

private:
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    double longest_ = 0;
};

void spinWheel(QWidget& widget, int angle)
{
    QWheelEvent event(widget.rect().center(), {}, {}, {0, angle}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&widget, &event);
}

void load(WindowDriver& app, std::string_view shape, int count)
{
    app.window.loader().deal(makeRow(shapedCoins(shape, count, unseenSeed())));
    Stalls::waitUntil([&] { return app.game().value().has_value(); });
}

void playing(Stalls& stalls, const Profile& profile)
{
    WindowDriver app;
    const auto play = [&](int move) { app.trigger(move % 3 == 0 ? "takeLeft" : "takeRight"); };
    stalls.measure("Stall: playing the first game", "", 4, 500, play);
    for (const std::string_view shape : {"shuffled", "sorted"}) {
        writeFile(profile.path("row.txt"), rowText(Row(shapedCoins(shape, 1'000'000, unseenSeed()))).toUtf8());
        stalls.measure("Stall: opening 10^6 coins", shape, 1, 1000,
                       [&](int) { app.window.loader().open(profile.path("row.txt")); });
        stalls.measure("Stall: playing and autosaving, 10^6 coins", shape, 30, 150, play);
        report("Wait for a reply, 10^6 coins", shape, timed(9, [&] {
                   play(0);
                   Stalls::waitUntil([&] { return app.game().humanToMove(); });
               }));
        stalls.measure("Stall: reviewing, 10^6 coins", shape, 1, 1000, [&](int) { app.trigger("review"); });
        app.trigger("showTree");
    }
}

/// The longest of several deals, for every game, grade and seat.
void dealing()
{
    for (const Rules rules : Rules::all()) {
        double longest = 0;
        for (int deal = 0; deal < 60; ++deal) {
            const DealWish wish{
                {Currency::Pound, 0, unseenSeed()}, rules, bothPlayers[deal % 2], static_cast<Grade>(deal % 3)};
            longest = std::max(longest, timed(1, [&] { dealGraded(wish); }));
        }
        report("Longest search for a deal", rules.name(), longest);
    }
}

/// Counts the board's paints while coins are in the air.
void animating()
{
    class Paints : public QObject {
    public:
        int count = 0;

    private:
        bool eventFilter(QObject*, QEvent* event) override
        {
            count += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
    } paints;
    WindowDriver app({"--coins", "1", "--second", "human"});
    app.window.resize(2560, 1440);
    load(app, "uk-coins", 24);
    Stalls::wait(1000);
    app.board().viewport()->installEventFilter(&paints);
    const double lasted = timed(1, [&] {
        for (int move = 0; move < 20; ++move) {
            app.trigger("takeLeft");
            Stalls::wait(250);
        }
    });
    report("Time for a frame at 2560x1440", "", lasted / paints.count);
}

void keeping(Stalls& stalls)
{
    WindowDriver app;
    const QString pasted =
        rowText(Row(shapedCoins("shuffled", 1'000'000, unseenSeed()))) + " | " + QString("Ht").repeated(499'990);
    stalls.measure("Stall: pasting a game of 10^6 moves", "", 1, 1500,
                   [&](int) { app.window.loader().paste(pasted); });
    constexpr int steps = 20;
    const std::clock_t before = std::clock();
    for (int step = 0; step < steps; ++step) {
        app.trigger("stepBack");
        stalls.pausing([] { Stalls::wait(400); });
    }
    report("Processor time for a step back in it", "",
           1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / steps);
    stalls.measure("Stall: stepping back in it", "", steps, 100, [&](int) { app.trigger("stepBack"); });

    for (int game = 0; game < 10'000; ++game) {
        QFile file(Profile::saves().filePath(QString("games/%1.wskept").arg(game)));
        if (file.open(QIODevice::WriteOnly))
            file.write(encodeRecord({{History(makeRow(shapedCoins("uk-coins", 8, game)))}}));
    }
    const auto listed = [&](int rows) {
        return timed(1, [&] {
            app.trigger("myGames");
            Stalls::waitUntil([&] { return app.find<QListView>("games").model()->rowCount() >= rows; });
            delete app.find("games").window();
        });
    };
    report("Wait for the first page of 10,000 kept games", "", listed(1));
    report("Wait for the last", "", listed(10'000));

    stalls.measure("Stall: listing them", "", 1, 1000, [&](int) { app.trigger("myGames"); });
    load(app, "shuffled", 8);
}

void analysing(Stalls& stalls)
{
    WindowDriver app;
    load(app, "shuffled", 2000);
    stalls.measure("Stall: opening a 2,000-coin table", "", 1, 600, [&](int) { app.trigger("showTable"); });
    auto& cells = app.find<QTableView>("cells");
    stalls.measure("Stall: scrolling and selecting in it", "", 30, 30, [&](int time) {
        spinWheel(*cells.viewport(), -360);
        press(time % 2 == 0 ? Qt::Key_Left : Qt::Key_Down);
    });

    app.trigger("showTree");
    load(app, "shuffled", 14);
    stalls.measure("Stall: expanding a 14-coin tree", "", 1, 500, [&](int) { app.trigger("expandAll"); });
    stalls.measure("Stall: zooming into it", "", 45, 30, [&](int) { spinWheel(app.find("diagram"), 120); });
    stalls.measure("Stall: its outline", "", 1, 300, [&](int) { app.click("outline"); });
    stalls.measure("Stall: starting its search", "", 1, 600, [&](int) { app.trigger("showSearch"); });
    stalls.measure("Stall: stepping through it", "", 40, 40, [&](int) { app.trigger("stepForward"); });
    load(app, "uk-coins", 6);
    stalls.measure("Stall: presenting six coins", "", 1, 600, [&](int) { app.trigger("present"); });
    stalls.measure("Stall: running that lecture", "", 100, 40, [&](int) { app.trigger("stepForward"); });
    app.trigger("present");
    load(app, "shuffled", 60);
    app.trigger("showBottomUp");
    stalls.measure("Stall: stepping through a 60-coin table", "", 40, 40, [&](int) { app.trigger("stepForward"); });

    load(app, "shuffled", 10'000);
    app.game().setSeat(Player::First, Seat::of(strategies::random));
    stalls.measure("Stall: skipping to the end of 10,000 coins", "", 1, 800, [&](int) { app.click("skip"); });
    stalls.measure("Stall: reviewing that game", "", 1, 800, [&](int) { app.trigger("review"); });
    stalls.measure("Stall: comparing strategies on it", "", 1, 3000, [&](int) { app.trigger("showCompare"); });
}

/// From Cancel until the comparison's thread is free for another job.
double cancelComparison(Workspace& workspace)
{
    CompareController comparison(workspace);
    comparison.setActive(true);
    Stalls::wait(30);
    JobChannel& job = comparison.job();
    return timed(1, [&] {
        job.cancel();
        job.run([](const CancelToken&) {}, [] {});
        Stalls::waitUntil([&] { return !job.busy(); });
    });
}

/// Each game on its longest row, of a shape that doesn't fuse, and then in every view on a short one.
void everyGame(Stalls& stalls)
{
    for (const Rules rules : Rules::all()) {
        auto app = std::make_unique<WindowDriver>();
        const auto deal = [&](int count) {
            app->window.loader().deal(makeRow(shapedCoins("sorted", count, unseenSeed()), {}, rules));
        };
        const RowPtr longest = makeRow(
            shapedCoins("sorted", std::min(rules.info().mostCoins, limits::storedCoins), unseenSeed()), {}, rules);
        stalls.measure("Stall: dealing the longest row", rules.name(), 1, 2500,
                       [&](int) { app->window.loader().deal(longest); });
        stalls.measure("Stall: playing it", rules.name(), 6, 200, [&](int) { app->trigger("takeLeft"); });
        deal(9);
        const std::array views{"showTable",     "showCompare",  "showTree",
                               "showAlphaBeta", "showMemoised", "showBottomUp"};
        stalls.measure("Stall: opening each view", rules.name(), views.size(), 200,
                       [&](int view) { app->trigger(views[view]); });
        deal(2000);
        report("Cancel while comparing on 2,000 coins", rules.name(), cancelComparison(app->workspace));
        app->trigger("showCompare");
        Stalls::wait(30);
        report("Quit while comparing on 2,000 coins", rules.name(), timed(1, [&] { app.reset(); }));
    }
}

void stepping(Stalls& stalls)
{
    WindowDriver app;
    stalls.measure("Stall: opening the Stepping Numbers tab", "", 1, 200,
                   [&](int) { app.trigger("showStepping"); });
    type(app.find("high"), "1e11");
    Stalls::wait(100);
    stalls.measure("Stall: starting a digit tree of 12,000", "", 1, 400,
                   [&](int) { app.click("stepThroughNumbers"); });
    stalls.measure("Stall: stepping through it", "", 40, 40, [&](int) { app.trigger("stepForward"); });
    app.trigger("backToGame");
    type(app.find("high"), "9e9");
    stalls.measure("Stall: typing a range of 1,000 digits", "", 2, 300, [&](int) { press(Qt::Key_9); });
    auto& list = app.find<QTableView>("numbers");
    list.setFocus();
    stalls.measure("Stall: scrolling 10^280 numbers", "", 60, 20, [&](int time) {
        if (time % 2 == 0)
            spinWheel(*list.viewport(), 120);
        else
            press(time == 1 ? Qt::Key_End : Qt::Key_PageUp);
    });
}

void exportTree(WindowDriver& app, const QString& path)
{
    app.find("ws__TreePage").actions().back()->trigger();
    app.chooseFile(path);
}

void openWholeTree(WindowDriver& app, int coins)
{
    app.trigger("showTree");
    load(app, "uk-coins", coins);
    Stalls::wait(100);
    app.trigger("expandAll");
    Stalls::wait(200);
}

/// From the click to the result.
void waits(const Profile& profile)
{
    WindowDriver app;
    QString news;
    QObject::connect(&app.workspace.notices, &Notices::posted, [&](const Notice& notice) { news = notice.text; });
    const auto measure = [&](const char* title, int runs, auto start, const char* sign) {
        report(title, "", timed(runs, [&] {
                   news.clear();
                   start();
                   Stalls::waitUntil([&] { return news.contains(sign); });
               }));
    };
    measure(
        "Wait for a row that is found", 9, [&] { app.trigger("parityLeavesMoney"); }, "every other");
    app.trigger("showCompare");
    for (const auto& [coins, title] :
         {std::pair(8, "Wait for every order of 8 coins"), {80, "Wait for a sample of orders, 80 coins"}}) {
        load(app, "shuffled", coins);
        report(title, "", timed(1, [&] {
                   app.find<QLabel>("luckSummary").clear();
                   app.click("measure");
                   Stalls::waitUntil([&] { return app.text("luckSummary").contains("order"); });
               }));
    }
    for (const auto& [coins, file] : {std::pair(8, "8 coins.png"), {14, "14 coins.pdf"}, {14, "14 coins.efg"}}) {
        openWholeTree(app, coins);
        measure(
            qPrintable(QString("Wait for a whole tree as ") + file), 1,
            [&, name = file] { exportTree(app, profile.path(name)); }, "Exported");
    }
    measure(
        "Wait for 100 worksheets and their keys", 1,
        [&] {
            app.trigger("worksheet");
            app.find<QSpinBox>("versions").setValue(100);
            app.find<QSpinBox>("coins").setValue(6);
            app.find<QDialog>("ws__WorksheetDialog").accept();
            app.chooseFile(profile.path("class.pdf"));
        },
        "key");
    load(app, "shuffled", 1'000'000);
    measure(
        "Wait for Save, 10^6 coins", 1,
        [&] {
            app.trigger("saveAs");
            app.chooseFile(profile.path("long.wsteps"));
        },
        "Saved");
    measure(
        "Wait for Open, 10^6 coins", 3, [&] { app.window.loader().open(profile.path("long.wsteps")); }, "Read");
}

void quitAfter(const char* title, const std::function<void(WindowDriver&)>& startJob)
{
    auto app = std::make_unique<WindowDriver>();
    startJob(*app);
    Stalls::wait(30);
    report(title, "", timed(1, [&] { app.reset(); }));
}

void quitting(const Profile& profile)
{
    quitAfter("Quit while comparing on 10,000 coins", [](WindowDriver& app) {
        app.game().start({History(makeRow(shapedCoins("sorted", 10'000, unseenSeed())))});
        app.trigger("showCompare");
        app.click("measure");
    });
    for (const auto& [coins, file] : {std::pair(9, "9 coins.png"), {14, "14 coins.svg"}}) {
        quitAfter(qPrintable(QString("Quit while exporting a tree as ") + file),
                  [&, count = coins, name = file](WindowDriver& app) {
                      openWholeTree(app, count);
                      exportTree(app, profile.path(name));
                      Stalls::wait(200);
                  });
    }
    quitAfter("Quit just after loading 10^6 coins", [](WindowDriver& app) { load(app, "sorted", 1'000'000); });
    quitAfter("Quit while exporting 10^8 numbers", [&](WindowDriver& app) {
        app.trigger("showStepping");
        type(app.find("high"), "1e26");
        Stalls::wait(100);
        app.click("exportNumbers");
        app.chooseFile(profile.path("list.txt"));
    });
}

} // namespace

/// Runs the parts named as arguments, or else all.
int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setQuitOnLastWindowClosed(false);
    const Profile profile;
    Stalls stalls;
    const std::vector<std::pair<QString, std::function<void()>>> parts{
        {"playing", [&] { playing(stalls, profile); }},
        {"dealing", dealing},
        {"animating", animating},
        {"keeping", [&] { keeping(stalls); }},
        {"analysing", [&] { analysing(stalls); }},
        {"games", [&] { everyGame(stalls); }},
        {"stepping", [&] { stepping(stalls); }},
        {"waits", [&] { waits(profile); }},
        {"quitting", [&] { quitting(profile); }},
    };
    for (const auto& [name, run] : parts) {
        if (argc == 1 || QApplication::arguments().contains(name))
            run();
    }
}
