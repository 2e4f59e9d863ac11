#include "control/storage/game_record.h"

#include "formats/files.h"
#include "formats/refusal.h"

#include <QUuid>

namespace ws {
namespace {

struct Record {
    Q_DECLARE_TR_FUNCTIONS(Record)
};

QString newName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

GameRecord::GameRecord(const QDir& folder, QString name)
    : folder_(folder), name_(name.isEmpty() ? newName() : std::move(name))
{
}

bool GameRecord::claim()
{
    return claim_.take(folder_.filePath(name_ + ".lock"));
}

void GameRecord::release()
{
    claim_.release();
    stored_.reset();
}

KeptGame GameRecord::read(const CancelToken& token)
{
    QFile file(path());
    if (!file.exists())
        throw Refusal(Record::tr("That game has been deleted."));
    openForReading(file);
    const QByteArray bytes = file.readAll();
    stored_ = decodeRecord(bytes, token);
    fileSize_ = bytes.size();
    intactSize_ = intactPart(bytes).size();
    return *stored_;
}

bool GameRecord::holds(const KeptGame& kept) const
{
    return stored_ && encodeChanges(*stored_, kept).isEmpty();
}

void GameRecord::write(const KeptGame& kept)
{
    const bool onlyLookedAt = stored_ && kept.game.history.changesSince(stored_->game.history).empty();
    if (!claim() || QFileInfo(path()).size() != fileSize_) {
        if (onlyLookedAt) {
            claim_.release();
            return;
        }
        release();
        name_ = newName();
        fileSize_ = 0;
        claim();
    }
    if (holds(kept))
        return;
    const QDateTime date = QFileInfo(path()).lastModified();
    // Moving about adds a line each time. Once those outweigh the game, it is written afresh without them.
    constexpr qint64 slack = 32 * 1024;
    if (!stored_ || appended_ > intactSize_ / 2 + slack)
        writeWhole(kept);
    else
        append(encodeChanges(*stored_, kept));
    stored_ = kept;
    if (onlyLookedAt)
        setDate(date);
}

void GameRecord::setDate(const QDateTime& date) const
{
    if (QFile file(path()); file.open(QIODevice::Append))
        file.setFileTime(date, QFile::FileModificationTime);
}

void GameRecord::remove()
{
    if (QFile file(path()); file.exists() && !file.remove())
        throw Refusal(Record::tr("The game could not be deleted: %1.").arg(file.errorString()));
    removed_ = true;
    release();
}

void GameRecord::writeWhole(const KeptGame& kept)
{
    const QByteArray bytes = encodeRecord(kept);
    writeFile(path(), bytes);
    fileSize_ = bytes.size();
    intactSize_ = bytes.size();
    appended_ = 0;
}

void GameRecord::append(const QByteArray& bytes)
{
    QFile file(path());
    const bool written = file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.resize(intactSize_) &&
                         file.seek(intactSize_) && file.write(bytes) == bytes.size();
    fileSize_ = QFileInfo(path()).size();
    if (!written)
        throw Refusal(Record::tr("Nothing can be written to %1: %2.")
                          .arg(QDir::toNativeSeparators(folder_.path()), file.errorString()));
    intactSize_ += bytes.size();
    appended_ += bytes.size();
}

} // namespace ws
