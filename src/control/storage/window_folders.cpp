#include "control/storage/window_folders.h"

#include "control/storage/file_claim.h"
#include "formats/games/game_import.h"

namespace ws {
namespace {

bool inUse(const QDir& folder)
{
    try {
        return !FileClaim().take(folder.filePath("lock"));
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

std::vector<WindowFolder> readWindowFolders(const QDir& root, QStringList& warnings)
{
    std::vector<WindowFolder> folders;
    for (const QString& name : root.entryList({"window-*"}, QDir::Dirs)) {
        const QDir folder(root.filePath(name));
        const QFileInfo game(folder.filePath("game.wsteps"));
        if (!game.exists() || inUse(folder))
            continue;
        try {
            folders.push_back({name, game.lastModified(), importFile(game.filePath()).game});
        } catch (const Refusal& refusal) {
            const QString aside = root.filePath("unreadable-" + name);
            const QString keptIn = QDir().rename(folder.path(), aside) ? aside : folder.path();
            warnings << QCoreApplication::translate(
                            "WindowFolders", "A game from the last release could not be read. %1 It is in %2.")
                            .arg(refusal.message(), QDir::toNativeSeparators(keptIn));
        }
    }
    return folders;
}

void removeWindowFolder(const QDir& root, const QString& name)
{
    if (name.startsWith(u"window-"))
        QDir(root.filePath(name)).removeRecursively();
}

} // namespace ws
