#include "coins/analysis/search_trace.h"
#include "coins/dealing/exercise.h"
#include "formats/refusal.h"
#include "formats/rows/row_reader.h"
#include "formats/words/amount_text.h"
#include "study/coins/coin_course.h"
#include "support/python.h"
#include "support/random_games.h"

#include <QTest>

using namespace ws;
using namespace ws::test;

namespace {

/// What the stage gives a diagram on a 1366x768 screen.
const Room projector{{1364, 420}, 19};
const QStringList methods{topics::minimax, topics::alphaBeta, topics::memoised, topics::bottomUp};

WalkthroughPtr walkOf(const RowPtr& row, const QString& topic, const Line& played = {})
{
    const Course course = coinCourse(row, Position::start(*row).after(*row, played));
    return course.topics[course.indexOf(topic)].walkthrough;
}

bool crosses(const QLineF& line, const QRectF& box)
{
    const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()};
    for (int side = 0; side < 4; ++side) {
        if (line.intersects({corners[side], corners[side + 1]}, nullptr) == QLineF::BoundedIntersection)
            return true;
    }
    return false;
}

int valuesIn(const Diagram& diagram)
{
    return static_cast<int>(std::ranges::count_if(
        diagram.cards, [](const Diagram::Card& card) { return !card.value.isEmpty() && card.value != "?"; }));
}

} // namespace

class CoinCourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyListingRunsAndAgreesWithTheOracle()
    {
        if (!hasPython())
            QSKIP("Python is not installed.");
        Random random(5);
        QStringList programs;
        QStringList expected;
        for (const Rules rules : Rules::all()) {
            for (int round = 0; round < 16; ++round) {
                const RowPtr row = randomRow(random, 1, 8, rules);
                Line played = randomLine(random, *row, round % 3);
                if (Position::start(*row).after(*row, played).over())
                    played.clear();
                const Oracle at = oracleAfter(*row, played);
                const Amount left = std::accumulate(at.coins().begin(), at.coins().end(), Amount{0});
                const Amount total = at.firstToMove() ? at.value() : row->total() - at.value();
                const Amount collects =
                    at.firstToMove() ? at.value() - at.firstTotal() : left - (at.value() - at.firstTotal());
                for (const Amount answer : {total, total, collects, oracleAfter(*row).value()})
                    expected << QString::number(answer);

                for (const QString& method : methods) {
                    // A program for the opening is taken from another row, whose coins are then changed as a
                    // student would.
                    QString program = walkOf(played.empty() ? makeRow({5, 1}, {}, rules) : row, method, played)
                                          ->listing()
                                          .program;
                    program.replace("row = [5, 1]", "row = [" + rowText(*row).replace(' ', ", ") + ']');
                    programs << program;
                }
            }
        }
        QCOMPARE(printedBy(programs), expected);
    }

    void alphaBetaSearchesJustWhatItsListingDoes()
    {
        if (!hasPython())
            QSKIP("Python is not installed.");
        Random random(9);
        QStringList programs;
        QStringList expected;
        for (int round = 0; round < 100; ++round) {
            const RowPtr row = randomRow(random, 2, 8, randomRules(random));
            QString program = walkOf(row, topics::alphaBeta)->listing().program;
            program.replace("    coins = ", "    calls.append(1); coins = ").replace("print(", "(");
            programs << "calls = []\n" + program + "print(len(calls))";
            expected << QString::number(
                SearchTrace(std::make_shared<SearchTree>(row, Position::start(*row)), SearchMethod::AlphaBeta)
                    .searched());
        }
        QCOMPARE(printedBy(programs), expected);
    }

    void everyStepOfEveryGameIsWellFormed()
    {
        Random random(6);
        for (int round = 0; round < 40; ++round) {
            const RowPtr row = randomRow(random, 1, 6, Rules::all()[round % 5]);
            for (const Course::Topic& topic : coinCourse(row, Position::start(*row)).topics) {
                const Walkthrough& walk = *topic.walkthrough;
                QVERIFY(!walk.question(0));
                for (int step = 0; step < walk.stepCount(); ++step) {
                    const Narration narration = walk.narration(step);
                    QVERIFY2(!narration.sentence.isEmpty() && !narration.sentence.contains('%'),
                             qPrintable(narration.sentence));
                    QVERIFY(walk.listing().lines.isEmpty() || step == 0 || narration.codeLine >= 0);
                    for (const Walkthrough::Stride& stride : walk.strides(step))
                        QVERIFY(!stride.target || (*stride.target > step && *stride.target < walk.stepCount()));
                    if (const std::optional<Question> question = walk.question(step)) {
                        QVERIFY(question->answer.contains("∞") || question->accepts(question->answer));
                        QVERIFY(question->choices.isEmpty() || question->choices.count(question->answer) == 1);
                        const std::optional<Diagram> asked = walk.diagram({step, true}, projector);
                        QVERIFY(!asked || valuesIn(*asked) <= valuesIn(*walk.diagram({step - 1}, projector)));
                    }
                }
            }
        }
    }

    void sixCoinsAreWholeAndReadableOnAProjector_data()
    {
        QTest::addColumn<QString>("coins");
        QTest::newRow("numbers") << "7 12 3 1 6 5";
        QTest::newRow("money") << "£1 50p 2p £2 10p 5p";
    }

    void sixCoinsAreWholeAndReadableOnAProjector()
    {
        QFETCH(QString, coins);
        const WalkthroughPtr walk = walkOf(readRow(coins), topics::alphaBeta);
        for (int step = 0; step < walk->stepCount(); ++step) {
            const Diagram diagram = *walk->diagram({step}, projector);
            QCOMPARE(std::ssize(diagram.cards), 63);
            QVERIFY(diagram.em >= 18 && diagram.size.toSize() == projector.size.toSize());
            for (const Diagram::Link& link : diagram.links) {
                for (const Diagram::Label& label : diagram.labels)
                    QVERIFY2(!crosses(link.line, label.box), qPrintable(label.text));
            }
        }
        const Diagram last = *walk->diagram({walk->stepCount() - 1}, projector);
        QVERIFY(
            walk->narration(walk->stepCount() - 1).aside.contains(QString("searched %1 of").arg(valuesIn(last))));
        QVERIFY(std::ranges::count(last.links, Diagram::Stroke::Cut, &Diagram::Link::stroke) > 0);
    }

    void longMovesKeepApartAndReadable()
    {
        const WalkthroughPtr walk = walkOf(readRow(u"$1.25 -$0.50 $12 25c -$3 $4.75"), topics::minimax);
        const Diagram diagram = *walk->diagram({walk->stepCount() - 1}, projector);
        const double gap = 0.25 * diagram.em;
        for (const Diagram::Label& label : diagram.labels) {
            const double length = label.sideways ? label.box.height() : label.box.width();
            QVERIFY2(length >= textWidth(label.text.size(), 0.55 * diagram.em), qPrintable(label.text));
            const auto touches = [&](const Diagram::Label& other) {
                return other.box.intersects(label.box.adjusted(-gap, 0, gap, 0));
            };
            QCOMPARE(std::ranges::count_if(diagram.labels, touches), 1);
        }
    }

    void alphaBetaEndsWithItsBoundsUpToDate()
    {
        const WalkthroughPtr walk = walkOf(readRow(u"7 12 3 1 6 5"), topics::alphaBeta);
        const auto rootBounds = [&](int step) { return walk->diagram({step}, projector)->labels.front().text; };
        QCOMPARE(rootBounds(0), "α=−∞ β=∞");
        QCOMPARE(rootBounds(walk->stepCount() - 1), "α=18 β=∞");
        const int cut = walk->strides(0).front().target.value();
        QCOMPARE(walk->narration(cut - 1).sentence, "20 comes back up to MAX, so α rises from −∞ to 20.");
        QVERIFY(walk->narration(cut).sentence.contains("α ≥ β") && walk->question(cut)->answer == "Cut");
    }

    void aLectureShowsBothBoundsMoveBeforeTheFirstCut()
    {
        const WalkthroughPtr walk = walkOf(readRow(u"4 7 2 9 15 6"), topics::alphaBeta);
        QString told;
        for (int step = 1; step < walk->strides(0).front().target.value(); ++step)
            told += walk->isHighlight(step) ? walk->narration(step).sentence : QString();
        for (const char* event : {"α rises", "β falls", "passed down"})
            QVERIFY2(told.contains(event), event);
    }

    void aLookupShowsOneNumberInNodeCellAndCaption()
    {
        const WalkthroughPtr walk = walkOf(readRow(u"7 12 3 1 6 5"), topics::memoised);
        int lookups = 0;
        for (auto step = walk->strides(0).front().target; step;
             step = walk->strides(*step).front().target, ++lookups) {
            std::vector<Diagram::Card> cards = walk->diagram({*step}, projector)->cards;
            std::erase_if(cards, [](const Diagram::Card& card) { return card.fill != Diagram::Fill::Subject; });
            QCOMPARE(std::ssize(cards), 2);
            QCOMPARE(cards[0].value, cards[1].value);
            QVERIFY(walk->narration(*step).sentence.endsWith(": " + cards[0].value + '.'));
        }
        QCOMPARE(lookups, 10);
    }

    void aLargeTreeFoldsAndStillAccountsForEveryNode()
    {
        Random random(8);
        const WalkthroughPtr walk = walkOf(randomRow(random, 12, 12, {}), topics::minimax);
        for (int step = 0; step < walk->stepCount(); step += 97) {
            const Diagram diagram = *walk->diagram({step}, projector);
            auto nodes = std::ssize(diagram.cards);
            for (const Diagram::Label& label : diagram.labels)
                nodes += label.text.endsWith(" more") ? label.text.chopped(5).remove(',').toInt() : 0;
            QCOMPARE(nodes, 4095);
            QVERIFY(diagram.cards.size() < 100 && !diagram.focus.isNull());
        }
    }

    void nothingAheadLeaksIntoAnExportOrPastHiddenAnswers()
    {
        const RowPtr row = readRow(u"301 907 113 219");
        for (const QString& method : methods) {
            const WalkthroughPtr walk = walkOf(row, method);
            const int last = walk->stepCount() - 1;
            QCOMPARE(valuesIn(*walk->diagram({last}, {projector.size, 19, Room::Values::Hidden})), 0);
            if (method != topics::bottomUp) {
                QVERIFY(walk->diagram({last}, projector)->dot().contains("1126"));
                QVERIFY(!walk->diagram({5}, projector)->dot().contains("1126"));
            }
        }
    }

    void practiceRowsHaveACutAndALookup()
    {
        for (const Rules rules : Rules::all()) {
            for (Seed seed = 0; seed < 30; ++seed) {
                const RowPtr row = dealExercise(rules, mostCoinsWithLeaves(rules, 16), seed);
                const auto tree = std::make_shared<SearchTree>(row, Position::start(*row));
                QVERIFY2(SearchTrace(tree, SearchMethod::AlphaBeta).count(SearchStep::Kind::Cut) > 0,
                         rules.name().c_str());
                QVERIFY(SearchTrace(tree, SearchMethod::Memoised).count(SearchStep::Kind::Recall) > 0);
            }
        }
    }

    void moneyIsAcceptedAsPeopleTypeIt()
    {
        const Question question{{}, "£1.88", {}};
        for (const char* right : {"£1.88", "1.88", "188p", "188", " 1,88 "})
            QVERIFY2(question.accepts(right), right);
        for (const char* wrong : {"£188", "18.8", "1.88p"})
            QVERIFY2(!question.accepts(wrong), wrong);
        QVERIFY_THROWS_EXCEPTION(Refusal, question.accepts("lots"));
        QVERIFY(Question({{}, "82p", {}}).accepts("0.82") && !Question({{}, "12", {}}).accepts("1200"));
    }
};

QTEST_GUILESS_MAIN(CoinCourseTest)
#include "coin_course_test.moc"
