#pragma once

#include <QCoreApplication>
#include <QLockFile>

#include <optional>

namespace ws {

/// One window's sole right to write something. It ends with this object, or with its process.
class FileClaim {
    Q_DECLARE_TR_FUNCTIONS(FileClaim)

public:
    /// Returns false if another window has it. Throws Refusal if nothing can be written there.
    bool take(const QString& lockPath);
    void release() { lock_.reset(); }

private:
    std::optional<QLockFile> lock_;
};

} // namespace ws
