#include "control/storage/game_saver.h"

#include "formats/files.h"
#include "formats/games/saved_game.h"

#include <QFileInfo>
#include <QSettings>

namespace ws {

GameSaver::GameSaver(const GameController& game, GameKeeper& keeper, Notices& notices)
    : game_(game), keeper_(keeper), notices_(notices)
{
}

void GameSaver::save()
{
    write(keeper_.file().path, keeper_.file().modified);
}

QString GameSaver::finish()
{
    failure_.clear();
    writer_.finishJobs();
    return failure_;
}

QStringList GameSaver::recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void GameSaver::addRecentFile(const QString& path)
{
    constexpr int mostFiles = 8;
    QSettings settings;
    settings.sync(); // Takes in what other windows have added.
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    settings.setValue("recentFiles", recent.mid(0, mostFiles));
}

void GameSaver::write(const QString& path, const std::optional<QDateTime>& expected)
{
    const QString name = quoted(QFileInfo(path).fileName());
    const int number = game_.borrower() ? -1 : keeper_.gameNumber();
    writer_.submit(
        {},
        [=, last = lastWritten_, game = game_.game()](const CancelToken&) {
            const FileLink found{path, QFileInfo(path).lastModified()};
            const bool ours = found.modified == expected || (last->gameNumber == number && last->file == found);
            if (expected && found.modified.isValid() && !ours)
                throw Refusal(
                    tr("%1 has been changed by another window or program. Use Save As to keep both.").arg(name));
            writeFile(path, encodeGame(game));
            *last = {number, {path, QFileInfo(path).lastModified()}};
            return last->file;
        },
        [=, this](const FileLink& file) {
            if (number == keeper_.gameNumber())
                keeper_.setFile(file);
            addRecentFile(path);
            notices_.tell(tr("Saved %1.").arg(name));
        },
        [this](const std::exception_ptr& failure) {
            failure_ = messageOf(failure);
            notices_.warn(failure_);
        });
}

} // namespace ws
