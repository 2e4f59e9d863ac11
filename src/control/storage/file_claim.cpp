#include "control/storage/file_claim.h"

#include "formats/refusal.h"

#include <QDir>

namespace ws {

bool FileClaim::take(const QString& lockPath)
{
    if (lock_ && lock_->isLocked())
        return true;
    const QDir folder = QFileInfo(lockPath).dir();
    folder.mkpath(QStringLiteral("."));
    lock_.emplace(lockPath);
    // Any lock is old enough to be broken, an empty one too. The system still protects one whose process lives.
    lock_->setStaleLockTime(1);
    if (lock_->tryLock())
        return true;

    // A dead lock can't be broken on a full or read-only disk, so it counts as live only if another can be made.
    QLockFile probe(lockPath + QString::number(QCoreApplication::applicationPid()));
    if (probe.tryLock())
        return lock_->tryLock();
    const QString cause = probe.error() == QLockFile::PermissionError
                              ? tr("The folder %1 can't be written to.")
                              : tr("Nothing can be written to %1. Is the disk full?");
    throw Refusal(cause.arg(QDir::toNativeSeparators(folder.path())));
}

} // namespace ws
