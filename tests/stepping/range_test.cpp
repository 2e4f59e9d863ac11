#include "core/random.h"
#include "formats/number_export.h"
#include "formats/number_text.h"
#include "stepping/construction.h"
#include "support/refusals.h"

using namespace ws;
using namespace ws::stepping;

namespace {

/// Tests every integer, which the code under test never does.
QByteArrayList filtered(Rule rule, int low, int high)
{
    QByteArrayList found;
    for (int number = low; number <= high; ++number) {
        bool stepping = true;
        for (int rest = number; rest >= rule.base && stepping; rest /= rule.base) {
            const int difference = std::abs(rest % rule.base - rest / rule.base % rule.base);
            stepping = difference == rule.step || (rule.atMost && difference < rule.step);
        }
        if (stepping)
            found << QByteArray::number(number, rule.base);
    }
    return found;
}

QByteArray listed(const Range& range, ListFormat format = ListFormat::Text)
{
    QByteArray text;
    writeNumbers(range, format, [&](QByteArrayView bytes) { text.append(bytes); }, {});
    return text;
}

} // namespace

class RangeTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAFilterUnderEveryRule()
    {
        Random random(1);
        for (int base = Rule::minBase; base <= Rule::maxBase; ++base) {
            for (int variant = 0; variant < 2 * (base + 1); ++variant) {
                const Rule rule{base, variant / 2, variant % 2 == 1};
                const int low = static_cast<int>(random.between(0, variant % 3 == 0 ? 2 : 900));
                const int high = low + static_cast<int>(random.between(0, 2000));
                const QByteArrayList expected = filtered(rule, low, high);
                const Range range(rule, high, low);
                QVERIFY(range.count() == expected.size());
                QCOMPARE(listed(range).split('\n').first(expected.size()), expected);
                QVERIFY(listSize(range, ListFormat::Csv) == listed(range, ListFormat::Csv).size());
                const int probe = static_cast<int>(random.between(low, high));
                const auto below = filtered(rule, low, probe - 1).size();
                QVERIFY(range.indexFrom(probe) == below + 1);
                if (below < expected.size())
                    QCOMPARE(QByteArray::fromStdString(range.at(below + 1)), expected[below]);
            }
        }
    }

    void countIndexAndNthAgreeAtAThousandDigits()
    {
        for (const Rule rule : {Rule{}, Rule{3, 1, true}, Rule{36, 20, false}}) {
            const Range range(rule, 1, largestBound());
            for (const Number& index : {range.count(), Number(range.count() / 7 + 1)}) {
                const Digits digits = range.at(index);
                const Number number = fromDigits(digits, rule.base);
                QVERIFY(!rule.firstBreak(digits));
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
