#pragma once

#include <QByteArrayView>
#include <QFile>

#include <functional>

namespace ws {

/// Takes the next piece of some output. Throws Refusal if it can't.
using ByteSink = std::function<void(QByteArrayView)>;

/// Throws Refusal with the cause.
void openForReading(QFile& file);

/// Throws Refusal if the disk that a path is on has not so many bytes free.
void requireRoom(const QString& path, qint64 bytes);

/// Writes all that `produce` gives, or leaves the path as it was: on a full disk, a cancelled job or any exception.
/// Throws Refusal with the cause.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace ws
