#include "bench/measure.h"
#include "formats/files.h"
#include "formats/words/amount_text.h"
#include "support/row_shapes.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace ws;
using namespace ws::bench;

namespace {

struct Outcome {
    double milliseconds = 0;
    double mebibytes = 0;
    QByteArray output;

    QByteArray margin() const { return QJsonDocument::fromJson(output)[u"margin"].toString().toLatin1() + '\n'; }
};

class ProgramBench {
public:
    void solveFiles(std::string_view shape)
    {
        writeRow(shape, 10'000'000);
        const Outcome ours = run("winning-steps-cli solve --json --file row.txt", 5);
        report("solve --file, 10^7 coins, on one core", shape,
               run("winning-steps-cli solve --json --file row.txt", 5, "taskset -c 0").milliseconds);
        for (const auto& [method, title] : {std::pair("fscanf", "solve --file, 10^7 coins, against fscanf"),
                                            {"from-chars", "solve --file, 10^7 coins, against from_chars"}}) {
            const Outcome baseline = run(QString("baseline %1 row.txt").arg(method), 5);
            require(ours.margin() == baseline.output, "The margins differ.");
            report(title, shape, ours.milliseconds, baseline.milliseconds);
        }
    }

    void otherGames(std::string_view shape)
    {
        for (const auto& [rules, count] : {std::pair(QString("ring"), 50'000), {"doubling", 2'000}}) {
            writeRow(shape, count);
            const Outcome ours = run("winning-steps-cli solve --json --file row.txt --rules " + rules, 5);
            const Outcome baseline = run(QString("baseline %1 row.txt").arg(rules), 3);
            require(ours.margin() == baseline.output, "The margins differ.");
            report(qPrintable(QString("solve --rules %1, %2 coins").arg(rules).arg(count)), shape,
                   ours.milliseconds, baseline.milliseconds);
        }
        for (const int count : {1'000'000, 10'000'000}) {
            writeRow(shape, count);
            for (const QString rules : {"least", "front:3"})
                report(qPrintable(QString("solve --rules %1, %2 coins").arg(rules).arg(count)), shape,
                       run("winning-steps-cli solve --json --file row.txt --rules " + rules, 3).milliseconds);
        }
    }

    /// Against whole numbers that take as many bytes.
    void moneyAndDecimals()
    {
        const auto timeFor = [this](const QByteArray& text) {
            writeFile(folder_.filePath("row.txt"), text);
            return run("winning-steps-cli solve --json --file row.txt", 5).milliseconds;
        };
        for (const auto& [title, shape, unit] : {std::tuple("decimals", "shuffled", Unit{Currency::None, 3}),
                                                 {"money", "shuffled", {Currency::Pound, 2}},
                                                 {"uk-coins", "uk-coins", {Currency::Pound, 2}}}) {
            const Row row(test::shapedCoins(shape, 10'000'000, unseenSeed()), unit);
            QByteArray text = rowText(row).toUtf8().replace(' ', '\n');
            const double ours = timeFor(text);
            std::replace_if(
                text.begin(), text.end(), [](char c) { return c != '\n' && (c < '0' || c > '9'); }, '1');
            report("solve --file, 10^7 amounts, against whole numbers", title, ours, timeFor(text));
        }
    }

    void stream()
    {
        writeRow("shuffled", 10'000'000);
        const Outcome ours =
            run("winning-steps-cli solve --json --file -", 1, "for i in $(seq 10); do cat row.txt; done |");
        report("solve --file -, 10^8 coins", "shuffled", ours.milliseconds);
        report("solve --file -, 10^8 coins", "shuffled", ours.mebibytes, 0, "MiB");
        const Outcome sorted = run("winning-steps-cli solve --json --file -", 1, "seq 100000000 |");
        report("solve --file -, 10^8 coins", "sorted", sorted.mebibytes, 0, "MiB");
    }

    void lines(std::string_view shape)
    {
        for (const auto& [count, title] :
             {std::pair(100'000, "solve --line, 10^5 coins"), {1'000'000, "solve --line, 10^6 coins"}}) {
            writeRow(shape, count);
            report(title, shape, run("winning-steps-cli solve --line --json --file row.txt", 3).milliseconds);
        }
    }

    void wholeGames(std::string_view shape)
    {
        writeRow(shape, 10'000);
        Outcome worst;
        const auto note = [&](const Outcome& outcome) {
            worst = {std::max(worst.milliseconds, outcome.milliseconds),
                     std::max(worst.mebibytes, outcome.mebibytes),
                     {}};
        };
        for (const char* first : {"perfect", "greedy", "parity", "lookahead:12", "exploit", "random"}) {
            for (const char* second : {"perfect", "lookahead:12", "exploit"}) {
                const Outcome played =
                    run(QString("winning-steps-cli play --json --file row.txt --first %1 --second %2")
                            .arg(first, second),
                        1);
                note(played);
                note(run("winning-steps-cli review --json --file row.txt --moves " +
                             QJsonDocument::fromJson(played.output)[u"line"].toString(),
                         1));
            }
        }
        report("play and review, 10,000 coins, slowest seats", shape, worst.milliseconds);
        report("play and review, 10,000 coins, largest", shape, worst.mebibytes, 0, "MiB");
    }

    void exports()
    {
        writeRow("shuffled", 14);
        report("tree --format dot, 14 coins", "",
               run("winning-steps-cli tree --format dot --file row.txt", 3).milliseconds);
        report("tree --format efg, 14 coins", "",
               run("winning-steps-cli tree --format efg --file row.txt", 3).milliseconds);
        writeRow("shuffled", 2000);
        report("table, 2,000 coins", "", run("winning-steps-cli table --file row.txt", 3).milliseconds);
    }

    void steps()
    {
        const QString ours = "winning-steps-cli steps 1 9999999999999999999";
        require(run(ours, 1).output == run("baseline queue", 1).output, "The lists differ.");
        report("steps 1 9999999999999999999", "", run(ours + " >/dev/null", 7).milliseconds,
               run("baseline queue >/dev/null", 7).milliseconds);
        report("steps 1 9e999 --count", "", run("winning-steps-cli steps 1 9e999 --count", 7).milliseconds);
    }

    void launch()
    {
        const QString settings = "XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD QT_QPA_GENERIC_PLUGINS=first-paint";
        const Outcome ours = run("winning-steps", 21, settings);
        const Outcome empty = run("empty_window", 21, settings);
        report("Launch to first paint", "", ours.milliseconds, empty.milliseconds);
    }

    void idle()
    {
        QProcess window;
        window.start("env", {"XDG_CONFIG_HOME=" + folder_.path(), "XDG_DATA_HOME=" + folder_.path(),
                             QCoreApplication::applicationDirPath() + "/winning-steps"});
        const auto figure = [&](const char* file, int field) {
            return contents(QString("/proc/%1/%2").arg(window.processId()).arg(file))
                .split(' ')
                .at(field)
                .toDouble();
        };
        require(window.waitForStarted() && !window.waitForFinished(2000), "The window did not stay open.");
        const double nanoseconds = figure("schedstat", 0);
        window.waitForFinished(5000);
        report("Idle: processor time in 5 s", "", (figure("schedstat", 0) - nanoseconds) / 1e6);
        report("Idle: resident memory", "", figure("statm", 1) * 4 / 1024, 0, "MiB");
        window.kill();
        window.waitForFinished();
    }

private:
    /// Runs one of the programs beside this one, through the shell.
    Outcome run(const QString& command, int runs, const QString& before = {})
    {
        const QString line = QString("(%1 /usr/bin/time -f %M -o peak.txt '%2'/%3) >output.txt")
                                 .arg(before, QCoreApplication::applicationDirPath(), command);
        Outcome outcome;
        outcome.milliseconds = timed(runs, [&] {
            QProcess shell;
            shell.setWorkingDirectory(folder_.path());
            shell.start("sh", {"-c", line});
            require(shell.waitForFinished(-1) && shell.exitCode() == 0, qPrintable("Failed: " + command.left(200)));
        });
        outcome.mebibytes = contents("peak.txt").toDouble() / 1024;
        outcome.output = contents("output.txt");
        return outcome;
    }

    QByteArray contents(const QString& name) const
    {
        QFile file(QDir(folder_.path()).filePath(name));
        openForReading(file);
        return file.readAll();
    }

    void writeRow(std::string_view shape, int count)
    {
        QByteArray text;
        for (const Amount coin : test::shapedCoins(shape, count, unseenSeed()))
            text += QByteArray::number(static_cast<qint64>(coin)) + '\n';
        writeFile(folder_.filePath("row.txt"), text);
    }

    QTemporaryDir folder_;
};

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    ProgramBench bench;
    bench.launch();
    bench.idle();
    bench.steps();
    bench.exports();
    for (const auto part :
         {&ProgramBench::solveFiles, &ProgramBench::otherGames, &ProgramBench::lines, &ProgramBench::wholeGames}) {
        for (const std::string_view shape : test::rowShapes)
            (bench.*part)(shape);
    }
    bench.moneyAndDecimals();
    bench.stream();
}
