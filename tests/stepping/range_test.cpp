#include "core/random.h"
#include "formats/number_export.h"
#include "formats/number_text.h"
#include "formats/words/stepping_text.h"
#include "stepping/construction.h"
#include "support/python.h"
#include "support/refusals.h"
#include "support/stepping_oracle.h"

#include <QTemporaryDir>

using namespace ws;
using namespace ws::stepping;
using namespace ws::test;

namespace {

QByteArray listed(const Range& range)
{
    QByteArray text;
    writeNumbers(range, [&](QByteArrayView bytes) { text.append(bytes); }, {});
    return text;
}

} // namespace

class RangeTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAFilterUnderEveryRule()
    {
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            const Rule rule = randomRule(random, Rule::maxBase);
            const int low = static_cast<int>(random.between(0, round % 3 == 0 ? 2 : 900));
            const int high = low + static_cast<int>(random.between(0, 3000));
            const QByteArrayList expected = filtered(rule, low, high);
            const Range range(rule, high, low);
            QVERIFY(range.count() == expected.size());
            QCOMPARE(listed(range).split('\n').first(expected.size()), expected);
            QVERIFY(exportedSize(range) == listed(range).size());

            const int probe = static_cast<int>(random.between(low, high));
            const auto below = filtered(rule, low, probe - 1).size();
            QVERIFY(range.indexFrom(probe) == below + 1);
            QCOMPARE(rule.admits(toDigits(probe, rule.base)), !filtered(rule, probe, probe).isEmpty());
            if (below < expected.size())
                QCOMPARE(QByteArray::fromStdString(range.at(below + 1)), expected[below]);
        }
    }

    void givesProjectEulersCountOfPandigitalSteps()
    {
        QCOMPARE(numberText(Range({.allDigits = true}, 1, pow(Number(10), 40)).count()), "126461847755");
        QCOMPARE(Range({.allDigits = true}, 100, 999).after(), "9876543210");
    }

    void refusesWhatIsTooCostlyToCount()
    {
        VERIFY_REFUSED(
            countedRange({.base = 36, .step = 2, .match = Rule::Match::AtLeast, .allDigits = true}, 1, 1000),
            "too costly");
        VERIFY_REFUSED(
            countedRange({.step = 2, .match = Rule::Match::AtLeast, .allDigits = true}, 1, largestBound()),
            "too costly");
    }

    void aWorkbookHoldsEveryDigitAsText()
    {
        if (!hasPython())
            QSKIP("Python is not installed.");
        const QTemporaryDir folder;
        const Range range({}, Number("98989898989898989876"), Number("99999999999999999999"));
        writeFile(folder.filePath("list.xlsx"), [&](const ByteSink& sink) { writeWorkbook(range, sink, {}); });
        const QString program = "import zipfile, xml.etree.ElementTree as xml\n"
                                "book = zipfile.ZipFile(r\"%1\")\n"
                                "parts = {name: xml.fromstring(book.read(name)) for name in book.namelist()}\n"
                                "for cell in parts[\"xl/worksheets/sheet1.xml\"].iter():\n"
                                "    if cell.get(\"t\") == \"inlineStr\": print(*cell.itertext())";
        QCOMPARE(printedBy({program.arg(folder.filePath("list.xlsx"))}),
                 QStringList(
                     {"index", "number", "98989898989898989876", "98989898989898989878", "98989898989898989898"}));
        VERIFY_REFUSED(writeWorkbook(Range({}, 1, largestBound()), {}, {}), "at most 1,048,575");
    }

    void countIndexAndNthAgreeAtAThousandDigits()
    {
        for (const Rule rule : {Rule{}, Rule{3, 1, Rule::Match::AtMost}, Rule{36, 20, Rule::Match::AtLeast, true},
                                Rule{.base = 36, .allDigits = true}, Rule{.wrap = true, .allDigits = true}}) {
            const Range range(rule, 1, largestBound());
            for (const Number& index : {range.count(), Number(range.count() / 7 + 1)}) {
                const Digits digits = range.at(index);
                const Number number = fromDigits(digits, rule.base);
                QVERIFY(rule.admits(digits));
                QVERIFY(range.indexFrom(number) == index);
                QVERIFY(Range(rule, 1, number).count() == index);
                QVERIFY(Range(rule, 1, number - 1).count() == index - 1);
            }
        }
    }

    void anEmptyRangeKnowsItsNeighbours()
    {
        const Range range({}, 990, 999);
        QVERIFY(range.count() == 0);
        QCOMPARE(range.before(), "989");
        QCOMPARE(range.after(), "1010");
        QVERIFY(!Range({}, 0, 0).before());
        QVERIFY(!Range({10, 10}, 50, 60).after());
    }

    void theConstructionGivesTheThreeDigitNumbers()
    {
        QByteArrayList kept;
        QList<int> rejected;
        for (int digit = 1; digit <= 9; ++digit) {
            for (const int offset : constructionOffsets) {
                const Candidate candidate = construct(digit, offset);
                if (candidate.fate == Candidate::Fate::Kept)
                    kept << QByteArray::number(candidate.number);
                else
                    rejected << candidate.number;
            }
        }
        QCOMPARE(kept, filtered({}, 100, 999));
        QCOMPARE(rejected, QList({99, 900, 1009, 1011}));
    }

    void readsNumbersAsPeopleWriteThem()
    {
        QCOMPARE(numberText(readNumber(u"1,000,000", 10)), "1000000");
        QCOMPARE(numberText(readNumber(u"1e18", 10)), "1" + QString(18, '0'));
        QCOMPARE(numberText(readNumber(u" 10^100 ", 10)), "1" + QString(100, '0'));
        QCOMPARE(numberText(readNumber(u"1E1", 16)), "481");
        QCOMPARE(numberText(readNumber(u"010", 10)), "10");
        for (const char* text : {"1.3e8", "13*10^7", "13 * 10**7", "1.3×10^8", "\"130000000\"", "130.000.000",
                                 "1E+8+3e7", "1300000000e-1"})
            QCOMPARE(numberText(readNumber(QString(text), 10)), "130000000");
        QCOMPARE(numberText(readNumber(u"10^3 - 1", 10)), "999");
        VERIFY_REFUSED(readNumber(u"1.25e1", 10), "not a whole number");
        VERIFY_REFUSED(readNumber(u"1.000", 10), "decimals or thousands");
        VERIFY_REFUSED(readNumber(u"2*", 10), "missing");
        VERIFY_REFUSED(readNumber(u"129", 8), "“9” is not a digit in base 8");
        VERIFY_REFUSED(readNumber(u"1,5", 10), "“,”");
        VERIFY_REFUSED(readNumber(u"-3", 10), "negative");
        VERIFY_REFUSED(readNumber(u"10^1000", 10), "too many digits");
        VERIFY_REFUSED(readNumber(u"9^99999999999999", 10), "too many digits");
        VERIFY_REFUSED(readIndex(u"33", 32), "past the count");
    }
};

QTEST_APPLESS_MAIN(RangeTest)
#include "range_test.moc"
