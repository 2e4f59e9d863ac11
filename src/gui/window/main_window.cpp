#include "gui/window/main_window.h"

#include "control/workspace.h"
#include "gui/common/job_progress.h"
#include "gui/export/exporter.h"
#include "gui/learn/learn_commands.h"
#include "gui/my_games/my_games_commands.h"
#include "gui/window/banner.h"
#include "gui/window/file_commands.h"
#include "gui/window/game_commands.h"
#include "gui/window/help.h"
#include "gui/window/view_commands.h"
#include "gui/window/window_layout.h"

#include "ui_main_window.h"

namespace ws {
namespace {

/// The form, with a place for progress in its toolbar.
struct Form : Ui::MainWindow {
    JobProgress* progress = new JobProgress;

    explicit Form(QMainWindow& window)
    {
        setupUi(&window);
        toolBar->setIconSize({20, 20});
        auto* stretch = new QWidget;
        stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        auto* layout = new QHBoxLayout(stretch);
        layout->setContentsMargins(12, 0, 12, 0);
        layout->addWidget(progress, 1);
        layout->addStretch(1); // Left to the banner.
        toolBar->addWidget(stretch);
    }
};

} // namespace

/// In the order in which they are built: the banner is there for whatever resuming has to say, and the views start
/// from the resumed game.
struct MainWindow::Parts {
    Workspace& workspace;
    MainWindow& window;
    Form ui{window};
    Banner banner{workspace.notices, window};
    GameKeeper keeper{workspace.game, workspace.notices};
    GameLoader loader{workspace.game, keeper, workspace.notices};
    GameSaver saver{workspace.game, keeper, workspace.notices};
    Exporter exporter{workspace.notices};
    ViewCommands view{workspace, ui};
    WindowLayout layout{workspace, window, ui, exporter};
    GameCommands game{workspace, ui, loader};
    FileCommands files{workspace, ui, keeper, loader, saver};
    MyGamesCommands myGames{workspace.game, keeper, saver, ui};
    LearnCommands learn{workspace, ui, layout, loader};
};

MainWindow::MainWindow(Workspace& workspace) : parts_(new Parts{workspace, *this})
{
    const Form& ui = parts_->ui;
    ui.progress->watch(parts_->loader.job(), tr("Reading"));
    ui.progress->watch(parts_->keeper.openingJob(), tr("Opening"));
    ui.progress->watch(parts_->exporter.job(), tr("Exporting"));
    ui.progress->watch(workspace.game.skipJob(), tr("Playing to the end"));

    connect(&workspace.game, &GameController::replaced, &parts_->banner, &Banner::moveOn);
    connect(ui.tabs, &QTabWidget::tabBarClicked, &parts_->banner, &Banner::moveOn);
    connect(&workspace.game, &GameController::moved, &parts_->banner, [this, &game = workspace.game] {
        if (game.history()[game.history().current()].playedBy.human())
            parts_->banner.moveOn();
    });
    connect(ui.backToGame, &QAction::triggered, &parts_->banner, &Banner::dismiss);
    connect(ui.quit, &QAction::triggered, this, &QWidget::close);
    ui.howToPlay->setShortcuts(QKeySequence::HelpContents);
    connect(ui.howToPlay, &QAction::triggered, this, [this] { Help::showHowToPlay(this); });
    connect(ui.shortcuts, &QAction::triggered, this, [this] { Help::showShortcuts(menuBar()); });
    connect(ui.about, &QAction::triggered, this, [this] { Help::showAbout(this); });
}

MainWindow::~MainWindow() = default;

GameLoader& MainWindow::loader()
{
    return parts_->loader;
}

const GameKeeper& MainWindow::keeper() const
{
    return parts_->keeper;
}

} // namespace ws
