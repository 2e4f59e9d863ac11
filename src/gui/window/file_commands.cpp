#include "gui/window/file_commands.h"

#include "formats/games/saved_game.h"
#include "gui/common/file_prompt.h"
#include "gui/export/exporter.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>

namespace ws {

FileCommands::FileCommands(const GameController& game, Ui::MainWindow& ui, const GameKeeper& keeper,
                           GameLoader& loader, GameSaver& saver, Exporter& exporter)
    : ui_(ui), loader_(loader), saver_(saver)
{
    ui.open->setShortcuts(QKeySequence::Open);
    ui.save->setShortcuts(QKeySequence::Save);
    ui.copyGame->setShortcuts(QKeySequence::Copy);
    ui.paste->setShortcuts(QKeySequence::Paste);
    connect(ui.open, &QAction::triggered, this, [this] {
        askFileToOpen(ui_.centre, tr("Open"),
                      {tr("Games and rows (*.%1 *.txt *.csv *.tsv)").arg(savedGameSuffix), tr("All files (*)")},
                      [this](const QString& path) { loader_.open(path); });
    });
    connect(ui.save, &QAction::triggered, this, [this] {
        if (saver_.path().isEmpty())
            saveAs();
        else
            saver_.save();
    });
    connect(ui.saveAs, &QAction::triggered, this, &FileCommands::saveAs);
    connect(ui.copyGame, &QAction::triggered, this, [&game, &exporter] {
        exporter.copyText([history = game.history()](const CancelToken&) { return gameText(history); },
                          tr("Copied the row and its moves."));
    });
    connect(ui.paste, &QAction::triggered, this, [this] { load(QGuiApplication::clipboard()->mimeData()); });
    connect(ui.gameMenu, &QMenu::aboutToShow, this, &FileCommands::listRecentFiles);
    connect(&keeper, &GameKeeper::fileChanged, this, &FileCommands::showTitle);
    connect(&game, &GameController::replaced, this, &FileCommands::showTitle);

    ui.centre->window()->installEventFilter(this);
    showTitle();
}

bool FileCommands::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    drop->setDropAction(Qt::CopyAction); // A move would delete the row from where it came.
    drop->setAccepted(drop->mimeData()->hasUrls() || drop->mimeData()->hasText());
    if (event->type() == QEvent::Drop)
        load(drop->mimeData());
    return true;
}

void FileCommands::load(const QMimeData* data)
{
    if (data != nullptr && data->urls().value(0).isLocalFile())
        loader_.open(data->urls().front().toLocalFile());
    else
        loader_.paste(data != nullptr ? data->text() : QString());
}

void FileCommands::saveAs()
{
    askFileToSave(ui_.centre, tr("Save As"), saver_.path().isEmpty() ? tr("game") : saver_.path(),
                  {tr("Winning Steps game (*.%1)").arg(savedGameSuffix)},
                  [this](const QString& path, int) { saver_.saveAs(path); });
}

void FileCommands::listRecentFiles()
{
    ui_.recentMenu->clear();
    for (const QString& path : GameSaver::recentFiles())
        ui_.recentMenu->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                                  [this, path] { loader_.open(path); });
    ui_.recentMenu->setEnabled(!ui_.recentMenu->isEmpty());
}

void FileCommands::showTitle()
{
    const QString path = saver_.path();
    ui_.centre->window()->setWindowFilePath(path);
    ui_.centre->window()->setWindowTitle(path.isEmpty() ? QGuiApplication::applicationDisplayName()
                                                        : QFileInfo(path).fileName());
}

} // namespace ws
