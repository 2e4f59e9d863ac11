#include "control/learn/lesson.h"
#include "control/learn/lesson_facts.h"

#include <QRegularExpression>
#include <QTest>

using namespace ws;

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void everyNumberIsWhatTheEngineSays()
    {
        const QRegularExpression claim(R"(\{([^=]*)=([^}]*)\})");
        const std::vector<Lesson> lessons = loadLessons();
        QCOMPARE(std::ssize(lessons), 8);
        for (const Lesson& lesson : lessons) {
            QVERIFY(!lesson.pages.empty());
            for (const LessonPage& page : lesson.pages) {
                QString text = page.text + page.hint + page.conclusion;
                QCOMPARE(page.hint.isEmpty(), page.task != LessonPage::Task::Predict);
                for (const QRegularExpressionMatch& match : claim.globalMatch(text))
                    QCOMPARE(match.captured(),
                             QString("{%1=%2}").arg(evaluateFact(match.captured(2), page.row), match.captured(2)));
                text.remove(claim).remove(QRegularExpression("Player [12]"));
                QVERIFY2(!text.contains(QRegularExpression(R"(\d)")),
                         qPrintable("An unchecked number in: " + text));
                QVERIFY(page.task != LessonPage::Task::Predict || !evaluateFact(page.fact, page.row).isEmpty());
            }
        }
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "lesson_test.moc"
