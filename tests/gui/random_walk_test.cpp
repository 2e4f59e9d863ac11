#include "formats/words/amount_text.h"
#include "support/random_games.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

using namespace ws;
using namespace ws::test;

namespace {

/// Presses, clicks, types and chooses at random, anywhere that a user could.
class Wanderer {
public:
    Wanderer(WindowDriver& app, Seed seed) : app_(app), random_(seed) {}

    void act()
    {
        const auto roll = random_.between(0, 99);
        if (roll < 35)
            pressKey();
        else if (roll < 70)
            click();
        else if (roll < 92)
            command();
        else if (roll < 97)
            pasteRow();
        else
            app_.window.resize(static_cast<int>(random_.between(500, 1500)),
                               static_cast<int>(random_.between(400, 900)));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        if (QApplication::focusWidget() == nullptr)
            front().activateWindow();
    }

private:
    template <class List>
    auto anyOf(const List& list)
    {
        return list[random_.between(0, std::ssize(list) - 1)];
    }

    QWidget& front() const
    {
        QWidget* modal = QApplication::activeModalWidget();
        if (qobject_cast<QFileDialog*>(modal) != nullptr) { // It could write anywhere.
            modal->close();
            modal = nullptr;
        }
        return modal != nullptr ? *modal : app_.window;
    }

    void pressKey()
    {
        constexpr std::array keys{Qt::Key_Left,      Qt::Key_Right,  Qt::Key_Up,   Qt::Key_Down, Qt::Key_PageDown,
                                  Qt::Key_PageDown,  Qt::Key_PageUp, Qt::Key_Home, Qt::Key_End,  Qt::Key_Return,
                                  Qt::Key_Escape,    Qt::Key_Tab,    Qt::Key_1,    Qt::Key_2,    Qt::Key_9,
                                  Qt::Key_Backspace, Qt::Key_Minus};
        QWidget* focused = front().focusWidget();
        if (focused != nullptr && !opensMenu(*focused))
            QTest::keyClick(focused, anyOf(keys));
    }

    void click()
    {
        QWidget& window = front();
        QList<QWidget*> widgets = window.findChildren<QWidget*>();
        widgets.removeIf([&](const QWidget* widget) {
            return !widget->isVisible() || widget->window() != &window || widget->size().isEmpty();
        });
        const QWidget* target = anyOf(widgets);
        const QPoint point =
            target->mapTo(&window, QPoint(static_cast<int>(random_.between(0, target->width() - 1)),
                                          static_cast<int>(random_.between(0, target->height() - 1))));
        if (QWidget* hit = window.childAt(point); hit != nullptr && !opensMenu(*hit))
            QTest::mouseClick(hit, Qt::LeftButton, {}, hit->mapFrom(&window, point));
    }

    void command()
    {
        if (&front() != &app_.window)
            return;
        QList<QAction*> actions = app_.window.findChildren<QAction*>();
        actions.removeIf([](const QAction* action) {
            return action->objectName().isEmpty() || action->objectName() == "quit" ||
                   action->objectName() == "save";
        });
        anyOf(actions)->trigger();
    }

    void pasteRow()
    {
        const RowPtr row = randomRow(random_, 1, random_.between(0, 5) == 0 ? 70 : 7, randomRules(random_));
        QGuiApplication::clipboard()->setText(QString::fromStdString(row->rules().name()) + " | " + rowText(*row));
        if (&front() == &app_.window)
            app_.trigger("paste");
    }

    /// A button's menu runs an event loop of its own, which nothing here could end.
    static bool opensMenu(const QWidget& widget)
    {
        const auto* tool = qobject_cast<const QToolButton*>(&widget);
        const auto* push = qobject_cast<const QPushButton*>(&widget);
        return (tool != nullptr && tool->popupMode() != QToolButton::DelayedPopup) ||
               (push != nullptr && push->menu() != nullptr);
    }

    WindowDriver& app_;
    Random random_;
};

} // namespace

class RandomWalkTest : public WindowTest {
    Q_OBJECT

private slots:
    void init() { freshProfile(); }

    void theWindowSurvivesAnything_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("WINNING_STEPS_RUNS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theWindowSurvivesAnything()
    {
        QFETCH(int, seed);
        WindowDriver app;
        Wanderer wanderer(app, seed);
        for (int step = 0; step < 1200; ++step) {
            wanderer.act();
            const GameController& game = app.game();
            const Position& position = game.position();
            QCOMPARE(position.totals[Player::First] + position.totals[Player::Second] +
                         game.row().sum(position.stretch),
                     game.row().total());
            QVERIFY(app.board().state().position == app.workspace.shownPosition());
            if (game.value() && game.row().size() <= 9)
                QCOMPARE(*game.value(), oracleFor(game.history()).value());
        }
    }
};

QTEST_MAIN(RandomWalkTest)
#include "random_walk_test.moc"
