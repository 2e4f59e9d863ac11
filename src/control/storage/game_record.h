#pragma once

#include "control/storage/file_claim.h"
#include "formats/games/kept_game.h"

#include <QDir>

namespace ws {

/// One kept game's file, as one window knows it. Every function that touches the disk throws Refusal.
class GameRecord {
public:
    static constexpr QStringView suffix = u".wskept";

    /// Nothing is written yet. Without a name it is given a new one.
    explicit GameRecord(const QDir& folder, QString name = {});

    const QString& name() const { return name_; }
    QString path() const { return folder_.filePath(name_ + suffix.toString()); }

    /// Takes the sole right to write it. Returns false if another window has that.
    bool claim();
    /// Gives up that right, and all but the name.
    void release();

    KeptGame read(const CancelToken& token = {});
    /// Whether writing this game would change nothing.
    bool holds(const KeptGame& kept) const;
    /// Adds what has changed since the game was read or written. What another window holds or has changed is never
    /// written: a game with moves of its own then goes under a new name, and one that was only looked at nowhere.
    void write(const KeptGame& kept);
    /// The date is that of the last move: looking through a game leaves it.
    void setDate(const QDateTime& date) const;
    void remove();
    bool removed() const { return removed_; }

private:
    void writeWhole(const KeptGame& kept);
    void append(const QByteArray& bytes);

    QDir folder_;
    QString name_;
    FileClaim claim_;
    bool removed_ = false;
    std::optional<KeptGame> stored_;
    qint64 fileSize_ = 0;   ///< As this window left it.
    qint64 intactSize_ = 0; ///< Without what a failed write has left at its end.
    qint64 appended_ = 0;   ///< Since it was last read or written whole.
};

using RecordPtr = std::shared_ptr<GameRecord>;

} // namespace ws
