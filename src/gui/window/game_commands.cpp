#include "gui/window/game_commands.h"

#include "coins/dealing/examples.h"
#include "control/storage/game_loader.h"
#include "control/workspace.h"
#include "gui/window/new_game_dialog.h"
#include "gui/window/window_layout.h"
#include "ui_main_window.h"

namespace ws {

GameCommands::GameCommands(Workspace& workspace, Ui::MainWindow& ui, const WindowLayout& layout, GameLoader& loader)
    : workspace_(workspace), ui_(ui), layout_(layout)
{
    ui.newGame->setShortcuts(QKeySequence::New);
    ui.undo->setShortcuts(QKeySequence::Undo);
    ui.redo->setShortcuts(QKeySequence::Redo);
    connectNewGames(loader);
    connectMoves();
    connect(&workspace.game, &GameController::changed, this, &GameCommands::enable);
    connect(&workspace.selection, &Selection::changed, this, &GameCommands::enable);
    connect(ui.pages, &QStackedWidget::currentChanged, this, &GameCommands::enable);
    enable();
}

void GameCommands::connectNewGames(GameLoader& loader)
{
    GameController* game = &workspace_.game;
    connect(ui_.newGame, &QAction::triggered, this, [this, &loader] {
        auto* dialog = new NewGameDialog(workspace_.game.row(), ui_.centre->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &NewGameDialog::chosen, &loader, &GameLoader::start);
        dialog->open();
    });
    connect(ui_.newDeal, &QAction::triggered, &loader, &GameLoader::newDeal);
    connect(ui_.shuffle, &QAction::triggered, &loader, &GameLoader::shuffle);
    connect(ui_.rematch, &QAction::triggered, &loader, [game, &loader] { loader.rematch(game->game().seats); });
    connect(ui_.swapSides, &QAction::triggered, &loader, [game, &loader] {
        const Seats seats = game->game().seats;
        loader.rematch({{seats[Player::Second], seats[Player::First]}});
    });
    for (const Example& example : examples())
        ui_.examplesMenu->addAction(QCoreApplication::translate("Example", example.title), &loader,
                                    [&] { loader.startExample(example); });
}

void GameCommands::connectMoves()
{
    GameController* game = &workspace_.game;
    connect(ui_.takeLeft, &QAction::triggered, game, [game] { game->take(End::Left); });
    connect(ui_.takeRight, &QAction::triggered, game, [game] { game->take(End::Right); });
    connect(ui_.undo, &QAction::triggered, game, &GameController::undo);
    connect(ui_.redo, &QAction::triggered, game, &GameController::redo);
    connect(ui_.hint, &QAction::triggered, &workspace_.selection, &Selection::clear);
    connect(ui_.hint, &QAction::triggered, game, &GameController::requestHint);
    connect(ui_.backToGame, &QAction::triggered, this, [this, game] {
        if (game->borrower() == GameController::Borrower::Replay && !workspace_.previewing())
            game->giveBack();
        workspace_.selection.clear();
    });
    connect(ui_.greedyTiesLeft, &QAction::triggered, game, [game](bool left) {
        game->setOptions({left ? End::Left : End::Right, game->game().options.seed});
    });
}

/// Nothing may change a game that can't be seen.
void GameCommands::enable()
{
    const GameController& game = workspace_.game;
    const bool seen = layout_.page() == WindowLayout::Page::Board;
    for (QAction* action : {ui_.shuffle, ui_.rematch, ui_.swapSides, ui_.copyGame})
        action->setEnabled(seen);
    ui_.paste->setEnabled(layout_.home() == WindowLayout::Page::Board);
    for (QAction* action : {ui_.takeLeft, ui_.takeRight})
        action->setEnabled(seen && (game.humanToMove() || game.awaitsReply()) && !workspace_.previewing());
    ui_.hint->setEnabled(seen && !game.position().over());
    ui_.undo->setEnabled(seen && game.canUndo());
    ui_.redo->setEnabled(seen && game.canRedo());
    ui_.review->setEnabled(seen);
    ui_.newDeal->setEnabled(layout_.home() != WindowLayout::Page::Stepping);
    ui_.greedyTiesLeft->setChecked(game.game().options.greedyTie == End::Left);
}

} // namespace ws
