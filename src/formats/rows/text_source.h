#pragma once

#include <QCoreApplication>
#include <QIODevice>
#include <QStringDecoder>

namespace ws {

/// A moving window on a device's text, which is UTF-8, or UTF-16 with its mark.
class TextSource {
    Q_DECLARE_TR_FUNCTIONS(TextSource)

public:
    explicit TextSource(QIODevice& device) : device_(device) {}

    /// The last `keep` characters of the previous block, and then the next block. Throws Refusal.
    QStringView next(qsizetype keep);
    /// Whether the block that next() returned is the last.
    bool atEnd() const { return atEnd_; }

private:
    QIODevice& device_;
    std::optional<QStringDecoder::Encoding> encoding_;
    QStringDecoder decoder_;
    QByteArray bytes_{64 * 1024, Qt::Uninitialized};
    QString text_;
    bool atEnd_ = false;
};

} // namespace ws
