#include "formats/rows/text_source.h"

#include "formats/refusal.h"

#include <QStringEncoder>

namespace ws {

QStringView TextSource::next(qsizetype keep)
{
    qint64 size = 0;
    while (size < bytes_.size() && !atEnd_) { // A pipe gives only what it has so far.
        const qint64 more = device_.read(bytes_.data() + size, bytes_.size() - size);
        if (more < 0)
            throw Refusal(tr("The row could not be read: %1.").arg(device_.errorString()));
        size += more;
        atEnd_ = more == 0;
    }
    if (!encoding_) {
        encoding_ = QStringDecoder::encodingForData({bytes_.data(), size}).value_or(QStringDecoder::Utf8);
        decoder_ = QStringDecoder(*encoding_);
    }
    if (atEnd_) {
        // A last line end makes the decoder own up to a character that the data left unfinished.
        bytes_.truncate(size);
        bytes_ += QByteArray(QStringEncoder(*encoding_).encode(u"\n"));
    }

    text_.remove(0, text_.size() - keep);
    text_.resize(keep + decoder_.requiredSpace(bytes_.size()));
    text_.truncate(decoder_.appendToBuffer(text_.data() + keep, bytes_) - text_.constData());
    if (decoder_.hasError())
        throw Refusal(tr("This text is in an encoding that can't be read. Please save it as UTF-8."));
    return text_;
}

} // namespace ws
