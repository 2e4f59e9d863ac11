#include "gui/common/job_progress.h"
#include "gui/common/look.h"
#include "support/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>

using namespace ws;
using namespace ws::test;

namespace {

struct SteppingTab : WindowDriver {
    SteppingTab() { trigger("showStepping"); }

    void setRange(const QString& low, const QString& high) const
    {
        type(find("low"), low);
        type(find("high"), high);
    }

    QString selected() const { return find<QTableView>("numbers").currentIndex().data().toString(); }
};

} // namespace

class SteppingTabTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void theListFollowsTheBoxes()
    {
        SteppingTab app;
        QTRY_COMPARE(app.text("count"), "32 stepping numbers");
        QVERIFY(!app.find("analysisDock").isVisible());
        QTRY_COMPARE(app.text("verdict"), "✓ Number 15 in this range");
        const auto& numbers = app.find<QTableView>("numbers");
        const int columns = numbers.model()->columnCount();
        QVERIFY(numbers.viewport()->rect().contains(
            numbers.visualRect(numbers.model()->index(31 / columns, 31 % columns))));
        app.setRange("21", "0");
        QTRY_COMPARE(app.text("count"), "13 stepping numbers");
        type(app.find("target"), "#12");
        QCOMPARE(app.selected(), "12");
        app.setRange("124", "200");
        QTRY_COMPARE(app.text("remark"), "The nearest are 123 and 210.");
        app.setRange("-5", "200");
        TRY_CONTAINS(app.text("remark"), "negative");
        app.trigger("showBoard");
        QVERIFY(app.find("analysisDock").isVisible());
    }

    void changingTheBaseKeepsTheRange()
    {
        SteppingTab app;
        app.click("rule");
        type(app.find<QSpinBox>("base"), "16");
        QCOMPARE(app.find<QAbstractSpinBox>("high").text(), "3e7");
        QTRY_COMPARE(app.find<QTableView>("numbers").model()->index(0, 0).data().toString(), "65");
        type(app.find("high"), "3g");
        TRY_CONTAINS(app.text("remark"), "“g”");
    }

    void aHugeRangeCanBeWalkedToItsEnd()
    {
        SteppingTab app;
        app.setRange("1", "10^100");
        TRY_CONTAINS(app.text("count"), "× 10^29");
        app.find("numbers").setFocus();
        press(Qt::Key_End);
        QCOMPARE(app.selected(), QString("98").repeated(50));
        const auto* bar = qobject_cast<QScrollBar*>(app.named("Place in the list"));
        QCOMPARE(bar->value(), bar->maximum());

        type(app.find("target"), "#12");
        QCOMPARE(app.selected(), "21");
        type(app.find("target"), "#1e40");
        QVERIFY(app.text("targetProblem").contains("past the count"));
        type(app.find("target"), "1e40");
        QCOMPARE(app.selected(), QString("10").repeated(20) + '1');

        app.click("exportNumbers");
        TRY_CONTAINS(app.notice(), "Choose a smaller range");
    }

    void aNumberIsCheckedAndItsNeighboursOffered()
    {
        SteppingTab app;
        QTRY_COMPARE(app.selected(), "456");
        type(app.find("candidate"), "129");
        TRY_CONTAINS(app.text("verdict"), "129: 2 to 9 is a step of 7");
        QVERIFY(app.named("Previous: 123"));
        app.click("next");
        QCOMPARE(app.find<QAbstractSpinBox>("candidate").text(), "210");
    }

    void aSelectionIsCopiedAndTheRangeExported()
    {
        SteppingTab app;
        app.setRange("100", "130");
        QTRY_COMPARE(app.text("count"), "3 stepping numbers");
        const auto placeOfExport = [&] { return app.find("exportNumbers").mapTo(&app.window, QPoint()); };
        const QPoint before = placeOfExport();
        app.click("copyNumbers");
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "101\n121\n123");
        TRY_CONTAINS(app.notice(), "Copied");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCOMPARE(placeOfExport(), before);
        app.find("numbers").setFocus();
        clickCell(app.find<QTableView>("numbers"), 0, 1);
        press(Qt::Key_Right, Qt::ShiftModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "121\n123");

        app.click("exportNumbers");
        app.chooseFile(profile->path("list.txt"));
        TRY_CONTAINS(app.notice(), "Exported");
        QCOMPARE(contentsOf(profile->path("list.txt")), "101\n121\n123\n");
    }

    void theRuleIsSaidCountedAndRemembered()
    {
        {
            SteppingTab app;
            app.click("rule");
            app.setRange("", "10^40");
            app.find<QCheckBox>("allDigits").click();
            type(app.find("modulus"), "1e9+7");
            QTRY_COMPARE(app.text("count"), "126,461,847,755 stepping numbers");
            QTRY_COMPARE(app.text("remark"), "Modulo 1000000007, that is 461846873.");
            app.find<QCheckBox>("wrap").click();
            TRY_CONTAINS(app.text("definition"), "9 is next to 0. Every digit");
            app.find<QCheckBox>("wrap").click();
            QTRY_COMPARE(app.text("count"), "126,461,847,755 stepping numbers");
        }
        SteppingTab app;
        QTRY_COMPARE(app.text("count"), "126,461,847,755 stepping numbers");
    }

    void theMethodsAreSteppedThroughOnTheUsersRange()
    {
        SteppingTab app;
        app.setRange("20", "300");
        QTRY_COMPARE(app.text("count"), "22 stepping numbers");
        app.click("stepThroughNumbers");
        QTRY_VERIFY(app.named("Stage"));
        press(Qt::Key_End);
        TRY_CONTAINS(app.text("aside"), "found all 22");
        press(Qt::Key_Escape);
        QVERIFY(app.find("numbers").isVisible());

        app.trigger("present");
        QTRY_VERIFY(app.named("Stage"));
        for (int presses = 0; !app.workspace.study.finished(); ++presses) {
            QVERIFY(presses < 120);
            press(Qt::Key_PageDown);
        }
        TRY_CONTAINS(app.text("sentence"), "32 are kept");
    }

    void aCancelledExportLeavesNoFile()
    {
        QVERIFY(QDir().mkpath(profile->path("out")));
        SteppingTab app;
        app.setRange("1", "10^28");
        QTRY_VERIFY(app.find<QTableView>("numbers").model()->index(0, 0).data() == "1" &&
                    app.text("count").count(',') == 2);
        app.click("exportNumbers");
        app.chooseFile(profile->path("out/list.txt"));
        auto* cancel = app.find("toolBar").findChild<JobProgress*>()->findChild<QAbstractButton*>();
        QTRY_VERIFY(cancel->isVisible());
        app.click("exportNumbers");
        QCOMPARE(app.notice(), "Another export is still running.");
        cancel->click();

        // Left to run, the export would finish its file, or hold up the next.
        app.setRange("1", "3");
        QTRY_COMPARE(app.text("count"), "3 stepping numbers");
        app.click("exportNumbers");
        app.chooseFile(profile->path("out/short.txt"));
        TRY_CONTAINS(app.notice(), "Exported");
        QCOMPARE(QDir(profile->path("out")).entryList(QDir::Files | QDir::Hidden), {"short.txt"});
    }

    void aVerdictsColourFollowsTheTheme()
    {
        SteppingTab app;
        const auto colour = [&] { return app.find("verdict").palette().color(QPalette::WindowText); };
        TRY_CONTAINS(app.text("verdict"), "✓");
        for (const char* theme : {"darkTheme", "lightTheme"}) {
            app.trigger(theme);
            QTRY_COMPARE(Look::of(app.window).dark, theme == QLatin1String("darkTheme"));
            QCOMPARE(colour(), Look::of(app.window).good);
        }
    }
};

QTEST_MAIN(SteppingTabTest)
#include "stepping_tab_test.moc"
