#include "gui/window/main_window.h"

#include "gui/board/board_view.h"
#include "gui/common/job_progress.h"
#include "gui/export/exporter.h"
#include "gui/learn/learn_commands.h"
#include "gui/my_games/my_games_commands.h"
#include "gui/study/study_commands.h"
#include "gui/window/file_commands.h"
#include "gui/window/game_commands.h"
#include "gui/window/help.h"
#include "gui/window/view_commands.h"
#include "gui/window/window_layout.h"
#include "ui_main_window.h"

namespace ws {
namespace {

/// The form, whose banner takes every notice until the board is there to say some.
struct Form : Ui::MainWindow {
    QPointer<BoardView> board;

    Form(QMainWindow& window, Notices& notices)
    {
        setupUi(&window);
        QObject::connect(&notices, &Notices::posted, banner, [this](const Notice& notice) {
            constexpr int longestSpeech = 200;
            const bool passing = notice.kind == Notice::Kind::News || notice.kind == Notice::Kind::Refusal;
            if (passing && notice.choices.empty() && notice.text.size() <= longestSpeech && board &&
                !centre->isHidden() && pages->currentWidget() == board) {
                banner->moveOn();
                board->tell(notice);
            } else {
                banner->post(notice);
            }
        });
    }
};

} // namespace

/// In the order in which they are built: the banner is there for whatever resuming has to say, and the views start
/// from the resumed game.
struct MainWindow::Parts {
    Workspace& workspace;
    MainWindow& window;
    Form ui{window, workspace.notices};
    ViewCommands view{workspace.display, ui};
    GameKeeper keeper{workspace.game, workspace.notices};
    GameLoader loader{workspace.game, keeper, workspace.notices};
    GameSaver saver{workspace.game, keeper, workspace.notices};
    Exporter exporter{workspace.notices};
    MainBar bar{ui};
    WindowLayout layout{workspace, window, ui, bar, exporter};
    GameCommands game{workspace, ui, layout, loader};
    FileCommands files{workspace.game, ui, keeper, loader, saver, exporter};
    MyGamesCommands myGames{workspace.game, keeper, saver, ui};
    LearnCommands learn{workspace, ui, layout, loader};
    StudyCommands study{workspace, ui, layout, exporter};
};

MainWindow::MainWindow(Workspace& workspace) : parts_(new Parts{workspace, *this})
{
    Form& ui = parts_->ui;
    ui.board = &parts_->layout.board();
    JobProgress& progress = parts_->bar.progress();
    progress.watch(parts_->loader.job(), tr("Reading"));
    progress.watch(parts_->keeper.openingJob(), tr("Opening"));
    progress.watch(parts_->exporter.writingJob(), tr("Exporting"));
    progress.watch(parts_->exporter.copyingJob(), tr("Copying"));
    progress.watch(workspace.game.skipJob(), tr("Playing to the end"));

    connect(&workspace.game, &GameController::replaced, ui.banner, &Banner::moveOn);
    connect(&workspace.game, &GameController::personMoved, ui.banner, &Banner::moveOn);
    connect(ui.pages, &QStackedWidget::currentChanged, ui.banner, &Banner::moveOn);
    connect(ui.backToGame, &QAction::triggered, ui.banner, &Banner::dismiss);
    connect(ui.banner, &Banner::answered, &parts_->layout, &WindowLayout::focusPage);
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
