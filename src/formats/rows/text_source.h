#pragma once

#include "formats/rows/decoration.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QStringDecoder>

namespace ws {

/// A moving window on a device's text, which is UTF-8, or UTF-16 with its mark. What reads throws Refusal.
class TextSource {
    Q_DECLARE_TR_FUNCTIONS(TextSource)

public:
    static constexpr int chunkSize = 64 * 1024;

    explicit TextSource(QIODevice& device);

    /// What has been decoded and cleaned, and not yet used. Whoever uses some takes it off the front.
    QStringView& text() { return unused_; }
    /// Whether text() reaches to the end.
    bool complete() const { return complete_; }
    /// Adds the next chunk to text(). Views of the text before are no longer valid.
    void extend();
    const QString& omitted() const { return filter_.omitted(); }

    /// Turns text() back into UTF-8, for takeBytes(). Returns false if it can't, because it has been cleaned.
    bool rewindToBytes();
    /// Returns how many bytes it gave: all that there is room for, except at the end.
    qsizetype takeBytes(char* room, qsizetype size);
    void putBack(QByteArrayView bytes) { bytes_.prepend(bytes); }

private:
    qsizetype readDevice(char* room, qsizetype size);
    static QString decoded(QStringDecoder& decoder, QByteArrayView bytes);

    QIODevice& device_;
    bool deviceEnded_ = false;
    std::optional<QStringDecoder::Encoding> wideEncoding_;
    QStringDecoder wideDecoder_;
    QByteArray bytes_; ///< UTF-8 that comes before the rest of the device.
    DecorationFilter filter_;
    bool cleaned_ = false;
    QString text_;
    QStringView unused_;
    bool complete_ = false;
};

} // namespace ws
