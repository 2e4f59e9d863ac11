#include "coins/deal.h"
#include "formats/amount_text.h"
#include "formats/rows/row_reader.h"
#include "support/refusals.h"

#include <QBuffer>
#include <QStringEncoder>

using namespace ws;

namespace {

QString readBytes(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return rowText(*readRow(buffer).row);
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
        });
    }

    void reads()
    {
        QFETCH(QString, text);
        QString row;
        QCOMPARE(test::refusalOf([&] { row = rowText(*readRow(text).row); }), "");
        QTEST(row, "expected");
    }

    void refuses_data()
    {
        addCases({
            {" \n", "no coins"},
            {"[]", "no coins"},
            {"apple 1 2", "“apple” is not an amount"},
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
                rows << rowText(*readRow(text, reading.options).row);
        }
        QTEST(rows.join('|'), "expected");
    }

    void reportsTheHeadingItSkipped() { QCOMPARE(readRow(u"Homework\n\nCoin\n6\n1").heading, "Homework / Coin"); }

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
                QVERIFY2(*readRow(rowText(*row).replace(' ', separator)).row == *row, separator);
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
            QVERIFY2(*readRow(rowText(row).replace(' ', separator)).row == row, separator);
        const QString nearTheLimit = "4611686018427380000\n" + QString("1\n").repeated(30'000);
        VERIFY_REFUSED(readRow(nearTheLimit), "Line 7905");
    }

    void aLateChangeIsFollowedOrRefused()
    {
        const QString column = QString("12\n").repeated(50'000);
        QCOMPARE(readRow(column + "0.5").row->total(), 6'000'005);
        VERIFY_REFUSED(readRow(column + "1,5\n" + column), "Line 50001");
        VERIFY_REFUSED(readRow(column + "3 €\n" + column), "Line 50001: “3 €”");
        VERIFY_REFUSED(readRow(column, {.maxCoins = 40'000}), "limit of 40,000 coins");
    }
};

QTEST_APPLESS_MAIN(RowReaderTest)
#include "row_reader_test.moc"
