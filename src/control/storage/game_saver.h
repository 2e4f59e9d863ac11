#pragma once

#include "control/workspace.h"

#include <QDateTime>

namespace ws {

/// Saves the game in hand to the user's files, and remembers which file it belongs to.
class GameSaver : public QObject {
    Q_OBJECT

public:
    explicit GameSaver(Workspace& workspace);

    /// Empty if this game has not been opened from a file or saved to one.
    const QString& path() const { return path_; }
    QStringList recentFiles() const;

    /// The game in hand is the one in this file, as it was at that time.
    void adopt(const QString& path, const QDateTime& modified);
    /// Requires a path(). Refuses if something else has changed that file since.
    void save() { write(path_, true); }
    void saveAs(const QString& path) { write(path, false); }

signals:
    void pathChanged();

private:
    void write(const QString& path, bool onlyIfUnchanged);
    void setPath(const QString& path);

    Workspace& workspace_;
    QString path_;
    int gameNumber_ = 0;
    QHash<QString, QDateTime> lastSeen_; ///< Only jobs touch this.
    Worker writer_;                      ///< Not a channel: a save is never cancelled, even by Quit.
};

} // namespace ws
