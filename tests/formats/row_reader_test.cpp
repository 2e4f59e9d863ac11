#include "coins/dealing/deal.h"
#include "formats/rows/row_reader.h"
#include "formats/words/amount_text.h"
#include "support/refusals.h"

#include <QBuffer>
#include <QStringEncoder>

using namespace ws;

namespace {

QString readBytes(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return rowText(*readRows(buffer).row());
}

void addCases(std::initializer_list<std::pair<const char*, const char*>> cases)
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    for (const auto& [text, expected] : cases)
        QTest::newRow(QByteArray(text).toPercentEncoding(" ,;").append('.')) << text << expected;
}

} // namespace

class RowReaderTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        addCases({
            {"7 +7 07 -3 −3 .5 1e9 2.50", "7 7 7 -3 -3 0.5 1000000000 2.5"},
            {"£1 -£1 50P gbp 2 £ 3 1.5p", "£1 -£1 50p £2 £3 1.5p"},
            {"25c 2 € € 3 EUR 4", "€0.25 €2 €3 €4"},
            {"25c 10c", "25¢ 10¢"},
            {"6,1,8", "6 1 8"},
            {"6,1", "6 1"},
            {"6 1\t8;\u00a02", "6 1 8 2"},
            {"6, 1,\n8, 2", "6 1 8 2"},
            {"int row[] = {\n\t6,\n\t1, 8\n};", "6 1 8"},
            {"Row: <“6”, “1”>", "6 1"},
            {"1,5;2;0,25", "1.5 2 0.25"},
            {"£1,50 £2,20", "£1.50 £2.20"},
            {"$1,000.50 $2", "$1000.50 $2"},
            {R"("1,200.5","3")", "1200.5 3"},
            {"1.200,50 €\n3 €", "€1200.50 €3"},
            {"Unit 4 homework,,\n,,\nWho,Coin,Note\nAnn Lee,6,\"big, shiny\"\n\nBo,1,\n", "6 1"},
            {"Day\tCoin\r\n2027-01-01\t1 200,5\r\n2027-01-02\t3\r\n", "1200.5 3"},
            {"a: 6\nb: 1\nc: 8", "6 1 8"},
            {"Name,a,b\nCoin,6,1", "6 1"},
            {"Week: 3\nCoin\n2\n6\n1", "2 6 1"},
            {"3\n6 1\n8", "6 1 8"},
            {"n = 2\nrow = [6, 1]", "6 1"},
            {"6\r1\r8\r", "6 1 8"},
            {"Input: N = 3, stones[] = {7, 12, 3}\nOutput: 10\nExplanation: of [7, 12] take 12,\nthen 7, 3",
             "7 12 3"},
            {"auto v = std::vector<long>{7, 12, 3}; // best is 10", "7 12 3"},
            {"solve(['£1', '20p']) == 100", "£1 20p"},
            {"**Row:** $\\{7, 12, 3\\}$", "7 12 3"},
            {"输入：piles = [7，12，3]\n输出：10", "7 12 3"},
            {"~~~text\n3\n7 12 3\n~~~", "7 12 3"},
            {"# 3 coins\n7 12 3  # wins", "7 12 3"},
            {"// 3\n// 7 12 3", "7 12 3"},
            {"> Coins 7, 12 and 3.", "7 12 3"},
            {"| Who | Coin |\n|---|--:|\n| Ann | 7 |\n| Bo | 12 |", "7 12"},
            {"Weeks 3 and 4\nPrinted March 3, 2027\nOutput\n7\n12", "7 12"},
            {"Who,Coin,Note\nAnn,7,\"(1, 2)\"\nBo,12,none", "7 12"},
            {"Sample Input 1\n1\n3\n7 12 3\nSample Output 1\n10", "7 12 3"},
            {"3 7 12 3\n0", "7 12 3"},
            {"N: 2\n7\n12", "7 12"},
            {"Input: nums = [7]\nOutput: true", "7"},
            {"a = [7, 12]\rOutput: 12\r", "7 12"},
            {"long[] a = {7L, 1_200L}; // then\nfor (i : range(0, 2)) dp = [0] * n", "7 1200"},
            {"a = [\n  7,  # first\n  12,\n]", "7 12"},
            {"n,a1,a2,Expected\n2,7,12,12", "7 12"},
            {"Time limit: 1.00 s\nPlay well.\nInput\nThe first line has n.\nOutput\nOne number.\nInputCopy\n2\n7 "
             "12\nOutputCopy\n12 7",
             "7 12"},
            {"100,200,300", "100 200 300"},
            {"[1,200]", "1 200"},
        });
    }

    void reads()
    {
        QFETCH(QString, text);
        QString row;
        QCOMPARE(test::refusalOf([&] { row = rowText(*readRow(text)); }), "");
        QTEST(row, "expected");
    }

    void refuses_data()
    {
        addCases({
            {" \n", "no coins"},
            {"[]", "no coins"},
            {"x1 1 2", "“x1” is not an amount"},
            {"n/a, 1, 2", "“n/a”"},
            {"Coin\n#DIV/0!\n1\n2", "Line 2: “#DIV/0!”"},
            {"Coin\nfive\nsix\nseven", "Line 2: “five”"},
            {"Coin,Who\n,a\n1,b\n2,c", "Line 2 has no amount"},
            {"Title\nWho,Coin,Note\na,1,x\nb,2,y\nc,,z", "Line 5 has no amount"},
            {"Coin\n\"\"\n1\n2", "Line 2 has no amount"},
            {"Coin\ninf\n1\n2", "Line 2: “inf”"},
            {"Coin\n1\n\"\"\n2", "Line 3 has no amount"},
            {"Name,a,b,c\nCoin,6,,1", "Line 2 has an empty cell"},
            {"Seen on 7 12 today\n3\n4", "Line 1"},
            {"go([7, 12, x, 3])", "“x”"},
            {"n = 3, a = [7, 12]", "count of 3"},
            {"2\n2\n7 12\n3\n1 2", "Line 4 gives a count of 3"},
            {"4\n2\n7 12\n2\n1 2", "number of cases as 4"},
            {"2. 7 12 3", "may number the line"},
            {"a = [1, 100] * 3", "code builds"},
            {"a = [5] + [1, 2]", "code builds"},
            {"a = list(range(1, 9))", "not an amount"},
            {"a = [10**9, 1, 5]", "“10**9”"},
            {"$ echo \"4 5 1\" | ./a.out\n8", "Line 1"},
            {"CHF 5 CHF 2", "currency"},
            {"[¥5, ¥2]", "currency"},
            {"PK\x03\x04", "as CSV"},
            {"6\n1\nfive\n8", "Line 3: “five”"},
            {"6 dollars\n1 cent", "“dollars”"},
            {"Who,Coin\na,five\nb,1\nc,2", "“five”"},
            {"6\n1\nTotal 7", "total"},
            {"€1 $2", "another currency"},
            {"£1 2", "no currency unit"},
            {"[6, 1", "closing bracket"},
            {"(6)\n1", "closing bracket"},
            {"3\n6 1", "count of 3"},
            {"1,5;2.5", "another decimal mark"},
            {"4611686018427387903 1", "too large"},
            {"4611686018427387903 0.0 .1", "too large"},
            {"1e400", "too large"},
            {"1e-7", "6 decimals"},
        });
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        VERIFY_REFUSED(readRow(text), expected);
    }

    void offersEachReading_data()
    {
        addCases({
            {"2\n6\n1", "6 1|2 6 1"},
            {"1,200;3,400", "1200 3400|1.2 3.4"},
            {"1.200;3.400", "1.2 3.4|1200 3400"},
            {"0,5 1,5", "0 5 1 5|0.5 1.5"},
            {"$1,000 $2,500", "$1000 $2500|$1 $2.50"},
            {"Id,Coin\n1,60\n2,10", "1 60 2 10|1 2|60 10"},
            {"2,000,000", "2000000|2 0 0"},
            {"€2.000 €3.500", "€2 €3.50|€2000 €3500"},
            {"7 12 3\n5 4", "7 12 3 5 4|7 12 3|5 4"},
            {"[[7, 12], [3, 1, 6]]", "7 12|3 1 6"},
            {"a = [7, 12]\nexpected = 12\nor try 3 1 6", "7 12|3 1 6"},
            {"Example 1:\nInput: [7,12]\nOutput: 12\nExplanation: [7,0]\nExample 2:\nInput: [£1,2p]", "7 12|£1 2p"},
            {"3\n2\n7 12\n2\n1 2\n1\n5", "7 12|1 2|5"},
            {"[7, 12]\n[3]\n[1, 6]", "7 12|3|1 6"},
            {"a = [7]\nprint(dp(0, 0))", "7|0 0"},
            {"2\n7 12 3\n9 6 5", "7 12 3|9 6 5"},
            {"2\n2 7 12\n3 3 1 6", "7 12|3 1 6"},
            {"1\n7\n3\n3 1\n6\n0", "7|3 1 6"},
        });
    }

    void offersEachReading()
    {
        QFETCH(QString, text);
        QStringList rows;
        try {
            readRow(text);
        } catch (const AmbiguousRow& question) {
            for (const auto& reading : question.readings())
                rows << rowText(*readRow(text, reading.options));
        }
        QTEST(rows.join('|'), "expected");
    }

    void saysWhatItTookAndSkipped_data()
    {
        addCases({
            {"[6, 1]", ""},
            {"2\n6 1\n", ""},
            {"Homework\n\nCoin\n6\n1", "Skipped the heading “Homework / Coin”."},
            {"Row 6 1", "Skipped the label “Row”."},
            {"6,,1", "Passed over an empty cell on line 1."},
            {"6\n\n1\n3", "Passed over an empty cell on line 2."},
            {"x\ny = f([6, 1])\nOutput: 6", "Took the list “6, 1” on line 2. Left out the part marked “Output:”."},
        });
    }

    void saysWhatItTookAndSkipped()
    {
        QFETCH(QString, text);
        QTEST(readRows(text).remarks, "expected");
    }

    void longGamesAreFoundAsShortOnesAre()
    {
        const std::vector<RowPtr> rows{deal({Currency::None, 90'000, 1, 0, 99'999}), makeRow({4, 5}),
                                       deal({Currency::None, 200'000, 2, -9, 9})};
        const auto joined = [&](const QString& form) {
            QString text;
            for (const RowPtr& row : rows)
                text += form.arg(QString::number(row->size()), rowText(*row));
            return text;
        };
        for (const QString& text :
             {"3\n" + joined("%1\n%2\n"), "3\n" + joined("%1 %2\r\n"), joined("%1\n%2\n") + "0",
              joined("Input: n = %1, a = [%2]\nOutput: [1, 2]\n"), joined("Input\n%1\n%2\nOutput\n5 6\n")}) {
            const ReadRows all = readRows(text, {.game = ReadOptions::allGames, .threads = 3});
            QVERIFY(std::ranges::equal(all.rows, rows, [](const RowPtr& a, const RowPtr& b) { return *a == *b; }));
            QVERIFY(*readRow(text, {.game = 2}) == *rows[1]);
            VERIFY_REFUSED(readRow(text), "3 games");
            VERIFY_REFUSED(readRow(text, {.game = 4}), "no case 4");
        }
    }

    /// Amounts are made from their values, so the expected row owes nothing to the reader.
    void longRowsInEveryNotationAreReadByAnyNumberOfThreads()
    {
        Random random(12);
        struct Notation {
            const char* main;
            const char* hundredths;
            char mark;
            const char* separator;
        };
        for (const auto& [main, hundredths, mark, separator] : {Notation{"%1", nullptr, '.', "\n"},
                                                                {"£%1", "%1p", '.', ", "},
                                                                {"$%1", "%1¢", '.', "\r\n"},
                                                                {"%1 €", "%1c", ',', ";"},
                                                                {"€%1", "%1c", '.', "\t"}}) {
            std::vector<Amount> coins{1234};
            QStringList words{QString(main).arg(QString("12") + mark + "34")};
            while (coins.size() < 150'000) {
                const Amount size = random.between(0, powerOfTen(static_cast<int>(random.between(1, 12))));
                QString number =
                    QString::number(size / 100) + mark + QString::number(size % 100).rightJustified(2, u'0');
                number = random.between(0, 40'000) == 0 ? "00" + number + "0000000000" : number;
                const bool small = hundredths != nullptr && size < 100;
                const bool negative = random.between(0, 9) == 0;
                words << (negative ? "-" : "") +
                             (small ? QString(hundredths).arg(size) : QString(main).arg(number));
                coins.push_back(negative ? -size : size);
            }
            for (const int threads : {1, 4})
                QVERIFY2(std::ranges::equal(readRow(words.join(separator), {.threads = threads})->coins(), coins),
                         main);
        }
    }

    void decodesUtf8AndUtf16Only()
    {
        QCOMPARE(readBytes("\xef\xbb\xbf£1 2p"), "£1 2p");
        QCOMPARE(
            readBytes(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom).encode(u"£1 2p")),
            "£1 2p");
        VERIFY_REFUSED(readBytes("\xa3 1"), "save it as UTF-8");
        VERIFY_REFUSED(readBytes("1 2\xe2\x82"), "save it as UTF-8");
    }

    void longRowsSurviveEverySeparator()
    {
        for (const Currency currency : {Currency::None, Currency::Pound, Currency::Euro}) {
            const RowPtr row = deal({currency, 30'000, 1, -99'999, 9'999'999});
            for (const char* separator : {" ", ",", ", ", ";", "\t", "\n", "\r\n"})
                QVERIFY2(*readRow(rowText(*row).replace(' ', separator)) == *row, separator);
        }
    }

    void longRowsHoldNumbersOfEveryLength()
    {
        Random random(5);
        std::vector<Amount> coins(20'000);
        for (Amount& coin : coins) {
            const Amount size = powerOfTen(static_cast<int>(random.between(0, 14)));
            coin = random.between(-size, size);
        }
        const Row row(coins);
        for (const char* separator : {" ", ", ", "\n", "\r\n"})
            QVERIFY2(*readRow(rowText(row).replace(' ', separator)) == row, separator);
        const QString nearTheLimit = "4611686018427380000\n" + QString("1\n").repeated(30'000);
        VERIFY_REFUSED(readRow(nearTheLimit), "Line 7905");
    }

    void aLateChangeIsFollowedOrRefused()
    {
        const QString column = QString("12\n").repeated(50'000);
        QCOMPARE(readRow(column + "0.5")->total(), 6'000'005);
        VERIFY_REFUSED(readRow(column + "1,5\n" + column), "Line 50001");
        VERIFY_REFUSED(readRow(column + "3 €\n" + column), "Line 50001: “3 €”");
        VERIFY_REFUSED(
            readRow(column.repeated(20) + "x\n" + column.repeated(9), {.maxCoins = 9'999'999, .threads = 4}),
            "Line 1000001");
        VERIFY_REFUSED(readRow(column, {.maxCoins = 40'000}), "limit of 40,000 coins");
    }
};

QTEST_APPLESS_MAIN(RowReaderTest)
#include "row_reader_test.moc"
