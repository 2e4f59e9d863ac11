#include "gui/window/view_commands.h"

#include "control/workspace.h"
#include "gui/window/theme.h"

#include "ui_main_window.h"

#include <QActionGroup>
#include <QCheckBox>

namespace ws {

ViewCommands::ViewCommands(Workspace& workspace, Ui::MainWindow& ui) : workspace_(workspace)
{
    const auto remember = [this](QAction* action, bool usual, void (DisplayOptions::*apply)(bool)) {
        action->setChecked(workspace_.preferences.value(action->objectName(), usual).toBool());
        std::invoke(apply, workspace_.display, action->isChecked());
        connect(action, &QAction::toggled, &workspace_.display, apply);
        connect(action, &QAction::toggled, this,
                [this, action](bool on) { workspace_.preferences.set(action->objectName(), on); });
    };
    remember(ui.showMargin, false, &DisplayOptions::setMargin);
    remember(ui.animate, true, &DisplayOptions::setAnimated);
    connectAnswers(ui);
    connectThemes(ui.themeMenu->actions());
}

/// Lessons and puzzles also turn the answers on and off, but only the user's own choice is remembered.
void ViewCommands::connectAnswers(Ui::MainWindow& ui)
{
    auto* box = new QCheckBox(tr("Show answers"));
    box->setObjectName("answersBox");
    box->setFocusPolicy(Qt::TabFocus);
    ui.toolBar->addWidget(box);
    connect(ui.tabs, &QTabWidget::currentChanged, box, [box](int tab) { box->setEnabled(tab == 0); });

    DisplayOptions* display = &workspace_.display;
    display->setAnswers(workspace_.preferences.value("showAnswers", true).toBool());
    const auto follow = [this, box, display, action = ui.showAnswers] {
        box->setChecked(display->answers());
        action->setChecked(display->answers());
        workspace_.preferences.set("showAnswers", display->chosen().answers);
    };
    connect(box, &QCheckBox::toggled, display, &DisplayOptions::setAnswers);
    connect(ui.showAnswers, &QAction::triggered, display, &DisplayOptions::setAnswers);
    connect(display, &DisplayOptions::answersChanged, this, follow);
    follow();
}

void ViewCommands::connectThemes(const QList<QAction*>& themes)
{
    auto* group = new QActionGroup(this);
    const QString saved = workspace_.preferences.value("theme").toString();
    themes.front()->setChecked(true);
    for (int index = 0; index < themes.size(); ++index) {
        QAction* action = group->addAction(themes[index]);
        connect(action, &QAction::triggered, this, [this, action, index] {
            applyTheme(static_cast<Theme>(index));
            workspace_.preferences.set("theme", action->objectName());
        });
        if (index > 0 && action->objectName() == saved)
            action->trigger();
    }
}

} // namespace ws
