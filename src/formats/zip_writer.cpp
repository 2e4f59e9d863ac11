#include "formats/zip_writer.h"

#include <QDataStream>
#include <QIODevice>

#include <boost/crc.hpp>

namespace ws {
namespace {

template <class... Fields>
QByteArray packed(Fields... fields)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << fields);
    return bytes;
}

constexpr quint16 version = 20;
constexpr quint16 none = 0;
constexpr quint16 firstOf1980 = 33;

} // namespace

void ZipWriter::add(const QByteArray& name, const std::function<void(const ByteSink&)>& produce)
{
    boost::crc_32_type checksum;
    quint32 size = 0;
    produce([&](QByteArrayView bytes) {
        checksum.process_bytes(bytes.data(), bytes.size());
        size += bytes.size();
    });

    // No flags, no compression, midnight; the stored and the full size; and no extra field.
    const QByteArray facts = packed(version, none, none, none, firstOf1980, quint32{checksum.checksum()}, size,
                                    size, static_cast<quint16>(name.size()), none);
    const QByteArray header = "PK\3\4" + facts + name;
    // No comment, the first disk, no attributes, and where the header is.
    directory_ += "PK\1\2" + packed(version) + facts + packed(none, none, none, quint32{0}, written_) + name;
    sink_(header);
    produce(sink_);
    written_ += header.size() + size;
    ++files_;
}

void ZipWriter::add(const QByteArray& name, const QByteArray& bytes)
{
    add(name, [&](const ByteSink& sink) { sink(bytes); });
}

void ZipWriter::finish()
{
    sink_(directory_ + "PK\5\6" +
          packed(none, none, files_, files_, static_cast<quint32>(directory_.size()), written_, none));
}

} // namespace ws
