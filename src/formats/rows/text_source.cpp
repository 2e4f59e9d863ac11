#include "formats/rows/text_source.h"

#include "formats/refusal.h"

#include <QStringEncoder>

#include <algorithm>

namespace ws {
namespace {

/// Where a chunk ends: after a line if one ends near, or else after an entry, or at least before a character.
qsizetype chunkEnd(QByteArrayView bytes)
{
    constexpr int reach = 4096;
    const QByteArrayView tail = bytes.last(reach);
    for (const char separator : {'\n', ' ', '\t', ';', ','}) {
        if (const qsizetype found = tail.lastIndexOf(separator); found >= 0)
            return bytes.size() - reach + found + 1;
    }
    const auto start = std::find_if(tail.rbegin(), tail.rend(), [](char byte) { return (byte & 0xc0) != 0x80; });
    return bytes.size() - (start - tail.rbegin()) - 1;
}

} // namespace

TextSource::TextSource(QIODevice& device) : device_(device)
{
    QByteArray start(4, Qt::Uninitialized);
    start.truncate(readDevice(start.data(), start.size()));
    if (start == "PK\3\4" || start == "\xd0\xcf\x11\xe0")
        throw Refusal(tr("This is a workbook or a document, not text. Please save the sheet as CSV."));
    const auto encoding = QStringDecoder::encodingForData(start).value_or(QStringDecoder::Utf8);
    if (encoding != QStringDecoder::Utf8) {
        wideEncoding_ = encoding;
        wideDecoder_ = QStringDecoder(encoding);
        start = decoded(wideDecoder_, start).toUtf8();
    }
    bytes_ = start;
    extend();
}

void TextSource::extend()
{
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    chunk.truncate(takeBytes(chunk.data(), chunkSize));
    complete_ = chunk.size() < chunkSize;
    if (!complete_) {
        const qsizetype end = chunkEnd(chunk);
        putBack(QByteArrayView(chunk).sliced(end));
        chunk.truncate(end);
    }
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString more = decoded(decoder, chunk);
    cleaned_ = filter_.clean(more);
    text_ = more.prepend(unused_);
    unused_ = text_;
}

bool TextSource::rewindToBytes()
{
    if (cleaned_ || complete_)
        return false;
    putBack(std::exchange(unused_, {}).toUtf8());
    return true;
}

qsizetype TextSource::takeBytes(char* room, qsizetype size)
{
    while (wideEncoding_ && bytes_.size() < size && !deviceEnded_) {
        QByteArray wide(chunkSize, Qt::Uninitialized);
        wide.truncate(readDevice(wide.data(), chunkSize));
        if (deviceEnded_) // A last line end makes the decoder own up to a character that was left unfinished.
            wide += QByteArray(QStringEncoder(*wideEncoding_).encode(u"\n"));
        bytes_ += decoded(wideDecoder_, wide).toUtf8();
    }
    const qsizetype held = std::min(size, bytes_.size());
    std::copy_n(bytes_.constData(), held, room);
    bytes_.remove(0, held);
    return held + readDevice(room + held, size - held);
}

qsizetype TextSource::readDevice(char* room, qsizetype size)
{
    qsizetype filled = 0;
    while (filled < size && !deviceEnded_) { // A pipe gives only what it has so far.
        const qint64 more = device_.read(room + filled, size - filled);
        if (more < 0)
            throw Refusal(tr("The row could not be read: %1.").arg(device_.errorString()));
        filled += more;
        deviceEnded_ = more == 0;
    }
    return filled;
}

QString TextSource::decoded(QStringDecoder& decoder, QByteArrayView bytes)
{
    QString text = decoder.decode(bytes);
    if (decoder.hasError())
        throw Refusal(tr("This text is in an encoding that can't be read. Please save it as UTF-8."));
    return text;
}

} // namespace ws
