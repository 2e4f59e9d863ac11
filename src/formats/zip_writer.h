#pragma once

#include "formats/files.h"

namespace ws {

/// Streams a ZIP archive of less than 4 GiB, without compression. Qt's own writer is private, and holds a whole
/// file in memory.
class ZipWriter {
public:
    explicit ZipWriter(ByteSink sink) : sink_(std::move(sink)) {}

    /// `produce` is called twice, because a file's checksum comes before it.
    void add(const QByteArray& name, const std::function<void(const ByteSink&)>& produce);
    void add(const QByteArray& name, const QByteArray& bytes);
    void finish();

private:
    ByteSink sink_;
    QByteArray directory_;
    quint16 files_ = 0;
    quint32 written_ = 0;
};

} // namespace ws
