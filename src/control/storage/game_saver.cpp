#include "control/storage/game_saver.h"

#include "formats/files.h"
#include "formats/saved_game.h"

#include <QFileInfo>

namespace ws {

GameSaver::GameSaver(Workspace& workspace) : workspace_(workspace)
{
    connect(&workspace.game, &GameController::replaced, this, [this] {
        ++gameNumber_;
        setPath({});
    });
}

QStringList GameSaver::recentFiles() const
{
    return workspace_.preferences.value("recentFiles").toStringList();
}

void GameSaver::adopt(const QString& path, const QDateTime& modified)
{
    writer_.submit(
        {}, [=, this](Job&) { lastSeen_[path] = modified; }, [] {}, {});
    setPath(path);
}

void GameSaver::write(const QString& path, bool onlyIfUnchanged)
{
    const QString name = quoted(QFileInfo(path).fileName());
    writer_.submit(
        {},
        [=, this, game = workspace_.game.game()](Job&) {
            if (const QFileInfo file(path);
                onlyIfUnchanged && file.exists() && file.lastModified() != lastSeen_[path])
                throw Refusal(
                    tr("%1 has been changed by another window or program. Use Save As to keep both.").arg(name));
            writeFile(path, encodeGame(game));
            lastSeen_[path] = QFileInfo(path).lastModified();
        },
        [=, this, saved = gameNumber_] {
            if (saved == gameNumber_)
                setPath(path);
            workspace_.notices.tell(tr("Saved %1.").arg(name));
        },
        [this](const Refusal& refusal) { workspace_.notices.warn(refusal.message()); });
}

void GameSaver::setPath(const QString& path)
{
    path_ = path;
    if (!path.isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(path);
        recent.prepend(path);
        workspace_.preferences.set("recentFiles", recent.mid(0, 8));
    }
    emit pathChanged();
}

} // namespace ws
