#pragma once

#include "control/workspace.h"
#include "gui/board/board_view.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"
#include "support/profile.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListView>
#include <QMessageBox>
#include <QTableView>
#include <QTest>
#include <QWindow>

namespace ws::test {

/// Presses a key wherever the focus is.
inline void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

inline void type(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

inline void choose(QComboBox& box, const QString& item)
{
    box.setCurrentIndex(box.findText(item, Qt::MatchStartsWith));
    emit box.activated(box.currentIndex());
}

inline void clickCell(QTableView& table, int row, int column)
{
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
}

/// All that is written or would be spoken, anywhere in sight.
inline QString everythingTold(QAccessibleInterface* thing)
{
    if (thing == nullptr || thing->state().invisible)
        return {};
    QString told = thing->text(QAccessible::Name) + '\n' + thing->text(QAccessible::Description) + '\n';
    for (int child = 0; child < thing->childCount(); ++child)
        told += everythingTold(thing->child(child));
    return told;
}

/// The real window, worked as a user works it.
class WindowDriver {
public:
    explicit WindowDriver(const QStringList& arguments = {}) : launch_(QStringList("winning-steps") + arguments)
    {
        launch_.apply(workspace.game, workspace.notices, window.loader());
        workspace.game.setReplyDelay({});
        window.setWindowState(Qt::WindowNoState);
        window.resize(1280, 720);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window) ||
            !QTest::qWaitFor([this] { return !window.loader().busy(); }, 60'000))
            qFatal("The window did not open");
    }

    GameController& game() { return workspace.game; }

    template <class Widget = QWidget>
    Widget& find(const QString& objectName) const
    {
        const QList<Widget*> all = window.findChildren<Widget*>(objectName);
        if (all.isEmpty())
            qFatal("Nothing is called %s", qPrintable(objectName));
        if constexpr (std::is_base_of_v<QWidget, Widget>) {
            if (const auto shown = std::ranges::find_if(all, &QWidget::isVisible); shown != all.end())
                return **shown;
        }
        return *all.front();
    }

    /// The visible widget that a screen reader knows by this name, or null.
    QWidget* named(const QString& name) const
    {
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->accessibleName() == name)
                return widget;
        }
        return nullptr;
    }

    QString text(const QString& label) const { return find<QLabel>(label).text(); }
    QString headline() const { return find("status").accessibleName(); }
    /// What the banner says, or else the line under the board's headline.
    QString notice() const
    {
        return find("message").isVisible() ? text("message") : find("detail").accessibleName();
    }
    BoardView& board() const { return find<BoardView>("board"); }
    void trigger(const QString& action) const { find<QAction>(action).trigger(); }
    void click(const QString& button) const { QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton); }

    /// Waits for the coin to be on offer, and clicks the board where it is drawn.
    [[nodiscard]] bool clickCoin(const QString& name) const
    {
        if (!QTest::qWaitFor([&] { return named(name) != nullptr && named(name)->isEnabled(); }))
            return false;
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, named(name)->geometry().center());
        return true;
    }

    /// Clicks the coin that stands for a move, once it is a person's turn.
    [[nodiscard]] bool clickMove(int number)
    {
        if (!QTest::qWaitFor([&] { return game().humanToMove(); }))
            return false;
        const BoardLayout layout(board().state(), board().viewport()->size());
        const auto offer =
            std::ranges::find(layout.offers, number, [](const auto& each) { return each.move.number; });
        if (offer == layout.offers.end())
            return false;
        QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, offer->coin.rect().center().toPoint());
        return true;
    }

    /// Opens My Games, and waits for all of it.
    QListView& myGames() const
    {
        trigger("myGames");
        window.keeper().worker()->finishJobs();
        return find<QListView>("games");
    }

    /// Clicks a row of My Games, and waits for its game.
    void openKept(QListView& list, int row)
    {
        const QModelIndex index = list.model()->index(row, 0);
        list.scrollTo(index);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
        window.keeper().worker()->finishJobs();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.activateWindow();
    }

    /// Presses a button of the question that has just been asked. Returns false if there is none.
    [[nodiscard]] bool answer(const QString& label) const
    {
        for (const QMessageBox* question : window.findChildren<QMessageBox*>()) {
            for (QAbstractButton* button : question->buttons()) {
                if (question->isVisible() && button->text().remove(u'&') == label) {
                    button->click();
                    return true;
                }
            }
        }
        return false;
    }

    /// Answers the file dialog that has just opened.
    void chooseFile(const QString& path) const
    {
        auto* dialog = window.findChildren<QFileDialog*>().back();
        dialog->setDirectory(QFileInfo(path).path());
        type(*dialog->findChild<QWidget*>("fileNameEdit"), QFileInfo(path).fileName());
        static_cast<QDialog*>(dialog)->accept();
        window.windowHandle()->requestActivate();
    }

    Workspace workspace;
    MainWindow window{workspace};

private:
    Launch launch_;
};

/// Gives each test a fresh profile, and dialogs that it can reach.
class WindowTest : public QObject {
protected:
    void freshProfile()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        profile.reset();
        profile.emplace();
    }

    std::optional<Profile> profile;
};

} // namespace ws::test

#define TRY_CONTAINS(text, part) QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), qPrintable(text), 30'000)
