#pragma once

// Release 1.0 kept one game for each window, in a folder named "window-…". These become records.

#include "formats/games/kept_game.h"

#include <QDir>

namespace ws {

struct WindowFolder {
    QString name;
    QDateTime modified;
    Game game;
};

/// The games in those folders of `root` that no running window holds. A folder that can't be read is renamed
/// "unreadable-…", and gets a line in `warnings`.
std::vector<WindowFolder> readWindowFolders(const QDir& root, QStringList& warnings);
/// Does nothing if the name is not that of such a folder.
void removeWindowFolder(const QDir& root, const QString& name);

} // namespace ws
