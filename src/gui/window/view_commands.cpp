#include "gui/window/view_commands.h"

#include "control/game/display_options.h"
#include "gui/window/theme.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QSettings>
#include <QStyleHints>

namespace ws {

ViewCommands::ViewCommands(DisplayOptions& display, Ui::MainWindow& ui) : display_(display)
{
    const auto remember = [this](QAction* action, bool usual, void (DisplayOptions::*apply)(bool)) {
        action->setChecked(QSettings().value(action->objectName(), usual).toBool());
        std::invoke(apply, display_, action->isChecked());
        connect(action, &QAction::toggled, &display_, apply);
        connect(action, &QAction::toggled, this,
                [action](bool on) { QSettings().setValue(action->objectName(), on); });
    };
    remember(ui.showMargin, false, &DisplayOptions::setMargin);
    remember(ui.animate, true, &DisplayOptions::setAnimated);
    const auto follow = [&display, action = ui.showAnswers] { action->setChecked(display.answers()); };
    connect(ui.showAnswers, &QAction::triggered, &display, &DisplayOptions::setAnswers);
    connect(&display, &DisplayOptions::answersChanged, this, follow);
    follow();
    connectThemes(ui.themeMenu->actions());
}

void ViewCommands::connectThemes(const QList<QAction*>& themes)
{
    auto* group = new QActionGroup(this);
    const QString saved = QSettings().value("theme").toString();
    themes.front()->setChecked(true);
    for (int index = 0; index < themes.size(); ++index) {
        QAction* action = group->addAction(themes[index]);
        connect(action, &QAction::triggered, this, [action, index] {
            applyTheme(static_cast<Theme>(index));
            QSettings().setValue("theme", action->objectName());
        });
        if (action->objectName() == saved)
            action->setChecked(true);
    }
    const auto apply = [group] {
        applyTheme(static_cast<Theme>(group->actions().indexOf(group->checkedAction())));
    };
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, apply, Qt::QueuedConnection);
#endif
    apply();
}

} // namespace ws
