#include "gui/window/main_bar.h"

#include "gui/common/icons.h"
#include "gui/common/job_progress.h"
#include "ui_main_window.h"

#include <QCheckBox>
#include <QTabBar>
#include <QToolButton>

namespace ws {

MainBar::MainBar(Ui::MainWindow& ui) : tabs_(new QTabBar), progress_(new JobProgress)
{
    QToolBar* bar = ui.toolBar;
    tabs_->setProperty("segmented", true);
    tabs_->setAccessibleName(tr("Activity"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->addTab(ui.showBoard->iconText());
    tabs_->addTab(ui.showStepping->iconText());
    bar->addWidget(tabs_);
    const auto showTab = [&ui](int tab) { (tab == 0 ? ui.showBoard : ui.showStepping)->trigger(); };
    connect(tabs_, &QTabBar::currentChanged, this, showTab);
    connect(tabs_, &QTabBar::tabBarClicked, this, showTab);

    // Each button has an action of its own in the bar, so that it can go while its command stays in the menus.
    const auto addButton = [&](QAction* command) {
        QAction* own = bar->addAction(command->iconText().replace(u'&', "&&"), command, &QAction::trigger);
        own->setToolTip(command->toolTip());
        own->setCheckable(command->isCheckable());
        connect(command, &QAction::changed, own, [=] { own->setChecked(command->isChecked()); });
        connect(own, &QAction::triggered, command, [=] { own->setChecked(command->isChecked()); });
        own->setChecked(command->isChecked());
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(own));
        button->setAutoRaise(false);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(command->iconText());
        return own;
    };
    QAction* deal = addButton(ui.newDeal);
    auto* dealButton = qobject_cast<QToolButton*>(bar->widgetForAction(deal));
    auto* others = new QMenu(dealButton);
    others->addActions({ui.newGame, ui.shuffle, ui.rematch, ui.swapSides});
    dealButton->setMenu(others);
    dealButton->setPopupMode(QToolButton::MenuButtonPopup);
    ofCoinGame_ = {deal, addButton(ui.showLearning), addButton(ui.myGames)};

    ui.notKept->setIcon(icon(Glyph::Warning));
    bar->addAction(ui.notKept);
    qobject_cast<QToolButton*>(bar->widgetForAction(ui.notKept))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* layout = new QHBoxLayout(stretch);
    layout->setContentsMargins({});
    layout->addWidget(progress_);
    bar->addWidget(stretch);

    auto* answers = new QCheckBox(tr("Show answers"));
    answers->setObjectName("answersBox");
    answers->setFocusPolicy(Qt::TabFocus);
    answers->setChecked(ui.showAnswers->isChecked());
    connect(ui.showAnswers, &QAction::toggled, answers, &QCheckBox::setChecked);
    connect(answers, &QCheckBox::toggled, this, [&ui](bool on) {
        if (on != ui.showAnswers->isChecked())
            ui.showAnswers->trigger();
    });
    answers_ = bar->addWidget(answers);
    analysis_ = addButton(ui.analysis);
}

void MainBar::follow(Offer offer)
{
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(offer.stepping ? 1 : 0);
    for (QAction* action : std::as_const(ofCoinGame_))
        action->setVisible(!offer.stepping);
    answers_->setVisible(offer.answers);
    analysis_->setVisible(offer.analysis);
}

} // namespace ws
