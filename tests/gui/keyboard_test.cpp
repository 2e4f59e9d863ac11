#include "support/window_driver.h"

#include <QMenu>
#include <QMenuBar>

using namespace ws;
using namespace ws::test;

namespace {

const std::array views{"showTree", "showSearch",   "showTable",   "showCompare",
                       "review",   "showStepping", "showLearning"};

QList<QWidget*> controlsIn(const QWidget& window)
{
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
               widget->focusProxy() != nullptr;
    });
    return controls;
}

QString describe(const QWidget* widget)
{
    return QString("%1 %2").arg(widget->metaObject()->className(), widget->objectName());
}

/// The first key that two of the texts underline, if any.
QString sharedMnemonic(const QStringList& texts)
{
    QSet<QKeySequence> seen;
    for (const QString& text : texts) {
        if (const QKeySequence key = QKeySequence::mnemonic(text); !key.isEmpty() && seen.contains(key))
            return text;
        seen << QKeySequence::mnemonic(text);
    }
    return {};
}

QStringList textsOf(const QList<QAction*>& actions)
{
    QStringList texts;
    for (const QAction* action : actions)
        texts << action->text();
    return texts;
}

} // namespace

class KeyboardTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void noTwoCommandsShareAKey()
    {
        WindowDriver app;
        QSet<QKeySequence> seen;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!seen.contains(key), qPrintable(key.toString()));
                seen << key;
            }
        }
        QVERIFY(seen.size() > 20);
        for (const QMenu* menu : app.window.findChildren<QMenu*>())
            QCOMPARE(sharedMnemonic(textsOf(menu->actions())), QString());
        QStringList inWindow = textsOf(app.window.menuBar()->actions());
        for (const QLabel* label : app.window.findChildren<QLabel*>())
            inWindow << (label->buddy() != nullptr ? label->text() : QString());
        QCOMPARE(sharedMnemonic(inWindow), QString());
    }

    void everyControlHasANameAndIsReachedByTab()
    {
        WindowDriver app({"--coins", "3 9 1 2", "--second", "human"});
        QCOMPARE(QApplication::focusWidget(), &app.board());
        press(Qt::Key_Left);
        for (const char* view : views) {
            if (view == QStringLiteral("review")) {
                while (!app.game().position().over())
                    app.trigger("takeLeft");
            }
            app.trigger(view);
            QCoreApplication::processEvents();
            const QList<QWidget*> controls = controlsIn(app.window);
            QVERIFY(controls.size() > 5);
            QSet<QWidget*> reached;
            for (int presses = 0; presses < 2 * controls.size(); ++presses) {
                press(Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (QWidget* control : controls) {
                QVERIFY2(reached.contains(control) || !control->isEnabled(), qPrintable(describe(control)));
                QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(control);
                if (spoken->role() == QAccessible::PageTabList)
                    spoken = spoken->child(0);
                QVERIFY2(!spoken->text(QAccessible::Name).isEmpty() || !control->accessibleName().isEmpty(),
                         qPrintable(describe(control)));
            }
        }
    }
};

QTEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
