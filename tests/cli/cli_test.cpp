#include "formats/files.h"
#include "support/refusals.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace {

struct Run {
    int status;
    QString out;
    QString error;
};

Run run(const QString& arguments, const QByteArray& input = {}, const QString& program = CLI_PROGRAM)
{
    QProcess process;
    process.start(program, QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("output");
        QTest::newRow("solve --line --json £1 50p 1p 10p 5p 20p £2 2p")
            << R"({"best":["left"],"coins":8,"currency":"GBP","first":"3.06","line":"HhHhHtTt","margin":"2.24","second":"0.82"})";
        QTest::newRow("solve €1 -€3 €1")
            << "Coins:    3\nPlayer 1: -€2\nPlayer 2: €1\nMargin:   -€3\nBest:     left or right";
        QTest::newRow("play 3 9 1 2 --first greedy --second greedy --json")
            << R"({"coins":4,"currency":null,"first":"5","line":"HhTt","margin":"-5","second":"10"})";
        QTest::newRow("review 3 9 1 2 --moves HhTt --json")
            << R"({"coins":4,"currency":null,"first":"5","line":"HhTt","losses":["6","0","0","0"],"margin":"-5","second":"10"})";
        QTest::newRow("solve --rules ring --line --json 2 8 1 10 9")
            << R"({"best":["coin 2"],"coins":5,"currency":null,"first":"18","line":"C2tHhT","margin":"6","second":"12"})";
        QTest::newRow("review \"doubling | 2 7 9 4 4 | H2h3\"")
            << "1. Player 1 takes 9 in 2 coins from the left: leaves 1 on the table\n2. Player 2 takes 17 in 3 "
               "coins from the left\nPlayer 1: 9\nPlayer 2: 17\nMargin:   -8\nLine:     H2h3";
        QTest::newRow("table --rules front:2 1 2 4") << "3\n6\n4";
        QTest::newRow("table 3 9 1 2") << "3,9,4,11\n,9,9,10\n,,1,2\n,,,2";
        QTest::newRow("tree £1 2p --format efg") << R"(EFG 2 R "Coins in a line" { "Player 1" "Player 2" }
p "" 1 1 "" { "Left 1" "Right 0.02" } 0
p "" 2 1 "" { "Right 0.02" } 0
t "" 1 "Ht" { 1 0.02 }
p "" 2 2 "" { "Right 1" } 0
t "" 2 "Tt" { 0.02 1 })";
        QTest::newRow("steps --count") << "32";
        QTest::newRow("steps 21 c --base 13") << "c\n10\n12\n21";
        QTest::newRow("steps 1 1e30 --nth 27") << "101";
        QTest::newRow("steps --nth 20") << "65";
        QTest::newRow("steps 12 --count") << "12";
        QTest::newRow("steps 25 50 --at-least --step 2 --mod 7") << "6";
        QTest::newRow("check 890 --wrap") << "890 is a stepping number";
        QTest::newRow("check 456") << "456 is a stepping number";
    }

    void answers()
    {
        const Run result = run(QTest::currentDataTag());
        QCOMPARE(result.error, "");
        QTEST(result.out.chopped(1), "output");
        QCOMPARE(result.status, 0);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("solve") << "no coins";
        QTest::newRow("solve 0,5 1,5") << "--decimal point|comma";
        QTest::newRow("solve --file absent.txt") << "absent.txt";
        QTest::newRow("play 1 2 3 --first parity --second greedy") << "even number";
        QTest::newRow("play 1 2 --first clever --second greedy") << "clever";
        QTest::newRow("review 1 2 --moves HhH") << "more moves";
        QTest::newRow("tree 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 --format dot") << "limit of 14";
        QTest::newRow("solve --rules front:10 1 2") << "K from 1 to 9";
        QTest::newRow("play 1 2 --rules least --first parity --second greedy") << "only the classic game";
        QTest::newRow("review 1 2 3 --rules ring --moves H") << "C1 to C3";
        QTest::newRow("steps -5 10") << "negative";
        QTest::newRow("steps --base 37") << "2 to 36";
        QTest::newRow("steps --at-most --at-least") << "not both";
        QTest::newRow("steps --mod 0") << "at least 1";
        QTest::newRow("steps --step 11 --nth 10") << "past the count";
        QTest::newRow("steps 100 999 --nth 33") << "past the count";
        QTest::newRow("dance") << "not a command";
    }

    void refuses()
    {
        QFETCH(QString, cause);
        const Run result = run(QTest::currentDataTag());
        VERIFY_CONTAINS(result.error, cause);
        QCOMPARE(result.out, "");
        QCOMPARE(result.status, 2);
    }

    void checkSaysNoWithStatus1()
    {
        const Run result = run("check 129");
        QCOMPARE(result.out, "129: 2 to 9 is a step of 7\n");
        QCOMPARE(result.status, 1);
    }

    void readsAllOfALongPipe()
    {
        const Run result = run("solve --file -", "Coin\r\n" + QByteArray("£1\r\n").repeated(100'001));
        VERIFY_CONTAINS(result.out, "Player 1: £50001");
        VERIFY_CONTAINS(result.error, "heading “Coin”");
    }

    void eachGameHasItsLimit()
    {
        VERIFY_CONTAINS(run("solve --rules ring --file -", QByteArray("1 ").repeated(50'001)).error,
                        "limit of 50,000");
        VERIFY_CONTAINS(run("solve --rules doubling --file -", QByteArray("1 ").repeated(2'001)).error,
                        "limit of 2,000");
    }

    void answersEachCaseOrNone()
    {
        const QByteArray cases = "2\n2\n7 12\n3\n3 1 6\n";
        VERIFY_CONTAINS(run("solve --file -", cases).error, "--case");
        const QStringList answers = run("solve --json --case all --file -", cases).out.split(u'\n');
        QCOMPARE(answers.size(), 3);
        VERIFY_CONTAINS(answers[0], R"("first":"12")");
        VERIFY_CONTAINS(answers[1], R"("first":"7")");
        QCOMPARE(run("play --first parity --second greedy --case all --file -", cases).out, "");
    }

    void takesASavedGameAndItsMoves()
    {
        const QString path = QFINDTESTDATA("../formats/samples/version-1.wsteps");
        VERIFY_CONTAINS(run("solve \"" + path + '"').out, "Player 1: £3.06");
        VERIFY_CONTAINS(run("review --file \"" + path + '"').out, "Line:     HhT\n");
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(run("table --file -", file.readAll()).out, "3.06");
    }

    void opensPathsWithAccents()
    {
        const QTemporaryDir folder;
        ws::writeFile(folder.filePath("pièces €.txt"), "€2 €1");
        VERIFY_CONTAINS(run("solve --file \"" + folder.filePath("pièces €.txt") + '"').out, "Player 1: €2");
    }

    void endsQuietlyWhenItsPipeCloses()
    {
#ifdef Q_OS_UNIX
        const Run result = run("-c \"'" CLI_PROGRAM "' steps 1 1e100 | head -n 2\"", {}, "sh");
        QCOMPARE(result.out, "1\n2\n");
        QCOMPARE(result.error, "");
#else
        QSKIP("This needs a POSIX shell.");
#endif
    }

    void graphvizReadsTheTree()
    {
        const QString dot = QStandardPaths::findExecutable("dot");
        if (dot.isEmpty())
            QSKIP("Graphviz is not installed.");
        const Run drawn = run("-Tplain", run("tree £1 50p 1p 10p 5p 20p £2 2p --format dot").out.toUtf8(), dot);
        QCOMPARE(drawn.status, 0);
        QCOMPARE(drawn.out.count("\nnode "), 255 + 128);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
