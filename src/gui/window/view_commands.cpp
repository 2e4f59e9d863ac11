#include "gui/window/view_commands.h"

#include "control/workspace.h"
#include "gui/window/theme.h"

#include "ui_main_window.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QSettings>

namespace ws {

ViewCommands::ViewCommands(Workspace& workspace, Ui::MainWindow& ui) : workspace_(workspace)
{
    const auto remember = [this](QAction* action, bool usual, void (DisplayOptions::*apply)(bool)) {
        action->setChecked(QSettings().value(action->objectName(), usual).toBool());
        std::invoke(apply, workspace_.display, action->isChecked());
        connect(action, &QAction::toggled, &workspace_.display, apply);
        connect(action, &QAction::toggled, this,
                [action](bool on) { QSettings().setValue(action->objectName(), on); });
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
    display->setAnswers(QSettings().value("showAnswers", true).toBool());
    const auto follow = [box, display, action = ui.showAnswers] {
        box->setChecked(display->answers());
        action->setChecked(display->answers());
    };
    connect(box, &QCheckBox::toggled, display, &DisplayOptions::setAnswers);
    connect(ui.showAnswers, &QAction::triggered, display, &DisplayOptions::setAnswers);
    connect(display, &DisplayOptions::answersChanged, this, follow);
    connect(display, &DisplayOptions::answersChanged, this, [display] {
        if (!display->imposed())
            QSettings().setValue("showAnswers", display->answers());
    });
    follow();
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
        if (index > 0 && action->objectName() == saved)
            action->trigger();
    }
}

} // namespace ws
