#include "gui/my_games/my_games_commands.h"

#include "gui/my_games/my_games_dialog.h"
#include "ui_main_window.h"

#include <QMessageBox>

namespace ws {

MyGamesCommands::MyGamesCommands(GameController& game, GameKeeper& keeper, GameSaver& saver, Ui::MainWindow& ui)
    : keeper_(keeper), saver_(saver), ui_(ui)
{
    connect(ui.myGames, &QAction::triggered, this, [this] {
        list_ = new MyGamesDialog(keeper_, ui_.centre->window());
        list_->setAttribute(Qt::WA_DeleteOnClose);
        list_->open();
    });
    connect(ui.previousGame, &QAction::triggered, &keeper, &GameKeeper::goBack);
    connect(ui.notKept, &QAction::triggered, &keeper, &GameKeeper::warn);
    connect(&game, &GameController::replaced, this, &MyGamesCommands::refresh);
    connect(&keeper, &GameKeeper::statusChanged, this, &MyGamesCommands::refresh);
    ui.centre->window()->installEventFilter(this);
    refresh();
}

MyGamesCommands::~MyGamesCommands()
{
    delete list_; // It must not outlive the keeper.
}

void MyGamesCommands::refresh()
{
    ui_.previousGame->setEnabled(keeper_.canGoBack());
    ui_.notKept->setVisible(!keeper_.status().problem.isEmpty());
}

bool MyGamesCommands::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::Close || readyToQuit())
        return false;
    event->ignore();
    return true;
}

bool MyGamesCommands::readyToQuit()
{
    const QString failedSave = saver_.finish();
    keeper_.finish();
    const GameLibrary::Status status = keeper_.status();
    if (quitAnyway_ || (failedSave.isEmpty() && status.unsaved == 0))
        return true;

    auto* question = new QMessageBox(QMessageBox::Warning, tr("Not Saved"), failedSave, QMessageBox::Cancel,
                                     ui_.centre->window());
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    if (status.unsaved > 0) {
        question->setText(tr("%Ln game(s) could not be kept. If you quit, all that is marked “Not kept yet” in My "
                             "Games will be lost. Save As writes the game on the board to another place.",
                             nullptr, status.unsaved) +
                          "\n\n" + status.problem);
    }
    question->setDefaultButton(QMessageBox::Cancel);
    const QPushButton* saveAs = question->addButton(tr("&Save As…"), QMessageBox::ActionRole);
    const QPushButton* quit = question->addButton(tr("&Quit Anyway"), QMessageBox::DestructiveRole);
    connect(saveAs, &QPushButton::clicked, ui_.saveAs, &QAction::trigger, Qt::QueuedConnection);
    connect(
        quit, &QPushButton::clicked, this,
        [this] {
            quitAnyway_ = true;
            ui_.centre->window()->close();
        },
        Qt::QueuedConnection);
    question->open();
    return false;
}

} // namespace ws
