#include "support/window_driver.h"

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

    QString selected() const
    {
        return find<QTableView>("numbers").currentIndex().data(Qt::AccessibleTextRole).toString();
    }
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
        app.setRange("21", "0");
        QTRY_COMPARE(app.text("count"), "13 stepping numbers");
        QCOMPARE(app.find<QTableView>("numbers").model()->index(11, 1).data().toString(), "12");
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
        type(app.find<QSpinBox>("base"), "16");
        QCOMPARE(app.find<QAbstractSpinBox>("high").text(), "3e7");
        TRY_CONTAINS(app.text("remark"), "The first is 65 and the last is 345.");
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

        type(app.find("target"), "12");
        QCOMPARE(app.selected(), "21");
        type(app.find("target"), "1e40");
        QVERIFY(app.find("targetProblem").isVisible());
        choose(app.find<QComboBox>("targetKind"), "Go to the first");
        QCOMPARE(app.selected(), QString("10").repeated(20) + '1');

        app.click("exportNumbers");
        TRY_CONTAINS(app.notice(), "Choose a smaller range");
    }

    void aNumberIsCheckedAndItsNeighboursOffered()
    {
        SteppingTab app;
        type(app.find("candidate"), "129");
        TRY_CONTAINS(app.text("verdict"), "129: 2 to 9 is a step of 7");
        QCOMPARE(app.find<QAbstractButton>("previous").text(), "Previous: 123");
        app.click("next");
        QCOMPARE(app.find<QAbstractSpinBox>("candidate").text(), "210");
    }

    void aSelectionIsCopiedAndTheRangeExported()
    {
        SteppingTab app;
        app.setRange("100", "130");
        QTRY_COMPARE(app.text("count"), "3 stepping numbers");
        app.find("numbers").setFocus();
        clickCell(app.find<QTableView>("numbers"), 1, 1);
        press(Qt::Key_Down, Qt::ShiftModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "121\n123");

        app.click("exportNumbers");
        app.chooseFile(profile->path("list.txt"));
        TRY_CONTAINS(app.notice(), "Exported");
        QCOMPARE(contentsOf(profile->path("list.txt")), "101\n121\n123\n");
    }

    void aCancelledExportLeavesNoFile()
    {
        QVERIFY(QDir().mkpath(profile->path("out")));
        {
            SteppingTab app;
            app.setRange("1", "10^24");
            TRY_CONTAINS(app.text("remark"), "last is 989898989898989898989898.");
            app.click("exportNumbers");
            app.chooseFile(profile->path("out/list.txt"));
            app.find("outputProgress").findChild<QAbstractButton*>()->click();
        }
        QVERIFY(QDir(profile->path("out")).isEmpty(QDir::Files | QDir::Hidden));
    }
};

QTEST_MAIN(SteppingTabTest)
#include "stepping_tab_test.moc"
