#include "study/numbers/number_course.h"
#include "support/python.h"
#include "support/stepping_oracle.h"

#include <QRegularExpression>
#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

const Room projector{{1364, 420}, 19};

WalkthroughPtr walkOf(const Course& course, const QString& topic)
{
    return course.topics[course.indexOf(topic)].walkthrough;
}

} // namespace

class NumberCourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyListingRunsAndAgreesWithAFilter()
    {
        if (!hasPython())
            QSKIP("Python is not installed.");
        Random random(3);
        QStringList programs;
        QStringList expected;
        for (int round = 0; round < 60; ++round) {
            const stepping::Rule rule = randomRule(random, 16);
            const int low = static_cast<int>(random.between(0, round % 3 == 0 ? 1 : 300));
            const int high = low + static_cast<int>(random.between(0, round % 5 == 0 ? 3 : 700));
            const Course course = numberCourse({rule, low, high});
            const QStringList numbers = QString(filtered(rule, low, high).join(' ')).split(' ', Qt::SkipEmptyParts);
            for (const QString& topic : {topics::breadthFirst, topics::depthFirst}) {
                programs << walkOf(course, topic)->listing().program;
                expected << numbers;
            }
            if (!rule.allDigits) {
                programs << walkOf(course, topics::counting)->listing().program;
                expected << QString::number(numbers.size());
            }
        }
        QCOMPARE(printedBy(programs), expected);
    }

    void everyWalkthroughEndsOnTheRightCount()
    {
        Random random(4);
        for (int round = 0; round < 60; ++round) {
            const stepping::Rule rule = round < 5 ? stepping::Rule() : randomRule(random, 12);
            const int low = static_cast<int>(random.between(0, round % 3 == 0 ? 1 : 150));
            const int high = low + static_cast<int>(random.between(round % 2, round % 7 == 0 ? 2 : 250));
            const QString count = QString::number(filtered(rule, low, high).size());
            for (const Course::Topic& topic : numberCourse({rule, low, high}).topics) {
                if (!topic.walkthrough)
                    continue;
                const Walkthrough& walk = *topic.walkthrough;
                const int last = walk.stepCount() - 1;
                for (int step = 0; step <= last; ++step) {
                    QVERIFY(!walk.narration(step).sentence.contains('%'));
                    QVERIFY(walk.listing().lines.isEmpty() || walk.narration(step).codeLine >= 0);
                    const std::optional<Question> question = walk.question(step);
                    QVERIFY(!question ||
                            (step > 0 && question->accepts(question->answer) && question->choices.size() != 1));
                    QVERIFY(!walk.diagram({step, question.has_value()}, projector)->cards.empty());
                }
                const QString ending =
                    walk.narration(last).sentence + ' ' + walk.glimpse({last}).tallies[Player::Second];
                const QString wanted = topic.name == topics::construction ? "32 kept" : count;
                QVERIFY2(ending.contains(QRegularExpression("(= |makes |\\. )" + wanted + "( up|,| listed|$)")),
                         qPrintable(ending));
            }
        }
    }

    void theQueueAndTheStackHoldWhatTheyShould()
    {
        const Course course = numberCourse({{}, 10, 122});
        QCOMPARE(walkOf(course, topics::breadthFirst)->narration(2).aside,
                 "Queue, front first: 3  4  5  6  7  8  9  10  12  21  23");
        const WalkthroughPtr deep = walkOf(course, topics::depthFirst);
        QCOMPARE(deep->narration(2).aside, "Stack, top first: 101  12  2  3  4  5  6  7  8  9");
        QCOMPARE(deep->narration(4).sentence,
                 "Take 12 off the stack. It is in the range, so list it. Add 121. The bound, 122, stops 123 (×).");
    }

    void theConstructionIsOfferedOnlyWhereItApplies()
    {
        QVERIFY(constructionTopic({{}, 1, 5000}));
        QVERIFY(!constructionTopic({{}, 1, 99}) && !constructionTopic({{.wrap = true}, 100, 999}));
    }
};

QTEST_GUILESS_MAIN(NumberCourseTest)
#include "number_course_test.moc"
