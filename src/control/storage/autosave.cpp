#include "control/storage/autosave.h"

#include "formats/amount_text.h"
#include "formats/files.h"
#include "formats/game_import.h"
#include "formats/saved_game.h"

#include <QDateTime>
#include <QStandardPaths>
#include <QUuid>

namespace ws {
namespace {

QString gameFileIn(const QDir& folder)
{
    return folder.filePath("game." + savedGameSuffix.toString());
}

QString uniqueName(const QString& prefix)
{
    return prefix + QUuid::createUuid().toString(QUuid::Id128).left(12);
}

QStringList foldersLatestFirst(const QDir& root)
{
    QStringList folders = root.entryList({"window-*"}, QDir::Dirs);
    std::ranges::sort(folders, std::greater(), [&](const QString& folder) {
        const QFileInfo game(gameFileIn(root.filePath(folder)));
        return game.exists() ? game.lastModified().toMSecsSinceEpoch() : 0;
    });
    return folders;
}

} // namespace

Autosave::Autosave(Workspace& workspace)
    : workspace_(workspace), root_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
{
    if (std::ranges::any_of(foldersLatestFirst(root_), [this](const QString& folder) { return claim(folder); }))
        resume();
    else
        claim(uniqueName("window-"));

    delay_.setSingleShot(true);
    delay_.setInterval(200);
    // One save at a time, or copies of a long game would pile up behind a slow disk.
    connect(&delay_, &QTimer::timeout, this, [this] { saving_ ? delay_.start() : save(); });
    connect(&workspace.game, &GameController::changed, this, [this] {
        if (!delay_.isActive()) // Never restarted, so a fast game is saved while it runs.
            delay_.start();
    });
}

Autosave::~Autosave()
{
    if (delay_.isActive() || failing_)
        save();
}

bool Autosave::claim(const QString& folder)
{
    folder_.setPath(root_.filePath(folder));
    folder_.mkpath(folder_.path());
    lock_.emplace(folder_.filePath("lock"));
    lock_->setStaleLockTime(0); // A lock is stale only once its process has gone.
    return lock_->tryLock();
}

void Autosave::resume()
{
    if (!QFileInfo::exists(gameFileIn(folder_)))
        return;
    try {
        workspace_.game.resume(importFile(gameFileIn(folder_)).game);
    } catch (const Refusal& refusal) {
        lock_.reset();
        const QString aside = root_.filePath(uniqueName("unreadable-"));
        const QString keptIn = root_.rename(folder_.path(), aside) ? aside : folder_.path();
        claim(uniqueName("window-"));
        workspace_.notices.warn(tr("Your last game could not be resumed. %1 It is kept in %2.")
                                    .arg(refusal.message(), QDir::toNativeSeparators(keptIn)));
    }
}

void Autosave::save()
{
    saving_ = true;
    writer_.submit(
        {},
        [this, path = folder_.path(), game = workspace_.game.ownGame()](Job&) {
            QDir folder(path);
            folder.mkpath(path);
            // A new row gets a new name, so that the game on disk always names a row that is there.
            if (writtenRow_ != game.history.sharedRow() || !folder.exists(rowFile_)) {
                const QString name = uniqueName("row-") + ".txt";
                writeFile(folder.filePath(name), rowText(game.history.row()).toUtf8());
                writtenRow_ = game.history.sharedRow();
                rowFile_ = name;
            }
            writeFile(gameFileIn(folder), encodeGame(game, rowFile_));
            for (const QString& name : folder.entryList({"row-*"}, QDir::Files)) {
                if (name != rowFile_)
                    folder.remove(name);
            }
        },
        [this] { saving_ = failing_ = false; },
        [this](const Refusal& refusal) {
            saving_ = false;
            if (!std::exchange(failing_, true))
                workspace_.notices.warn(tr("This game can't be kept for next time. %1").arg(refusal.message()));
        });
}

} // namespace ws
