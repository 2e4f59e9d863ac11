#include "formats/files.h"

#include "formats/refusal.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <QStorageInfo>

namespace ws {
namespace {
struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};
} // namespace

void openForReading(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(
            Files::tr("%1 could not be opened: %2.").arg(quoted(QFileInfo(file).fileName()), file.errorString()));
}

void requireRoom(const QString& path, qint64 bytes)
{
    const QStorageInfo disk(QFileInfo(path).absolutePath());
    if (disk.isValid() && bytes > disk.bytesAvailable())
        throw Refusal(Files::tr("The file would take %1, and that disk has only %2 free.")
                          .arg(sizeText(bytes), sizeText(disk.bytesAvailable())));
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce)
{
    QSaveFile file(path);
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw Refusal(Files::tr("%1 could not be saved: %2.")
                              .arg(quoted(QFileInfo(path).fileName()), file.errorString()));
    };
    require(file.open(QIODevice::WriteOnly));
    produce([&](QByteArrayView bytes) { require(file.write(bytes.data(), bytes.size()) == bytes.size()); });
    // On a full disk commit() can report success and put a cut file over the good one, so flush() is asked first.
    require(file.flush() && file.commit());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&](const ByteSink& sink) { sink(bytes); });
}

} // namespace ws
