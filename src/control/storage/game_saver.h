#pragma once

#include "control/storage/game_keeper.h"

namespace ws {

/// Saves the game on the board to the user's files.
class GameSaver : public QObject {
    Q_OBJECT

public:
    GameSaver(const GameController& game, GameKeeper& keeper, Notices& notices);

    /// The file of the game on the board; empty if it has none.
    QString path() const { return game_.borrower() ? QString() : keeper_.file().path; }
    /// Requires a path(). Refuses if something else has changed that file since.
    void save();
    void saveAs(const QString& path) { write(path, std::nullopt); }
    /// Blocks until the saves under way have ended. Returns why one of them failed, if one did.
    QString finish();

    static QStringList recentFiles();
    static void addRecentFile(const QString& path);

private:
    struct Written {
        int gameNumber = -1;
        FileLink file;
    };

    void write(const QString& path, const std::optional<QDateTime>& expected);

    const GameController& game_;
    GameKeeper& keeper_;
    Notices& notices_;
    QString failure_;
    /// Only jobs look inside. It tells a save about the one just before it, whose reply may not have arrived.
    std::shared_ptr<Written> lastWritten_ = std::make_shared<Written>();
    Worker writer_; ///< Not a channel: a save is never cancelled, even by Quit.
};

} // namespace ws
