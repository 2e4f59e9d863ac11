#include "gui/export/picture.h"

#include "formats/refusal.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

#include <cmath>

namespace ws {
namespace {

void paintOn(QPaintDevice& device, const Picture& picture, double scale, const CancelToken& token)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.fillRect(QRectF({}, picture.size), Qt::white);
    picture.paint(painter, token);
}

/// Fails once the job is cancelled, which is the only way to stop an encoder.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(CancelToken token) : token_(std::move(token)) {}

private:
    qint64 writeData(const char* data, qint64 size) override
    {
        return token_.cancelled() ? -1 : QBuffer::writeData(data, size);
    }

    CancelToken token_;
};

template <class Write>
QByteArray collect(const CancelToken& token, Write write)
{
    CancellableBuffer buffer(token);
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

double longestSide(const Picture& picture)
{
    return std::max(picture.size.width(), picture.size.height());
}

} // namespace

QImage renderImage(const Picture& picture, const CancelToken& token)
{
    constexpr double mostPixels = 40e6;
    constexpr double widest = 30'000;
    constexpr double smallestLegibleScale = 0.6;
    const double area = picture.size.width() * picture.size.height();
    const double scale = std::min({2.0, std::sqrt(mostPixels / area), widest / longestSide(picture)});
    if (scale < smallestLegibleScale)
        throw Refusal(QCoreApplication::translate("Picture", "This is too large to be read as an image. "
                                                             "Export it in another format, or show less of it."));
    QImage image((picture.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, picture, scale, token);
    return image;
}

QByteArray renderPng(const Picture& picture, const CancelToken& token)
{
    return collect(token, [&](QIODevice& out) { renderImage(picture, token).save(&out, "png"); });
}

QByteArray renderPdf(const Picture& picture, const CancelToken& token)
{
    constexpr double largestPage = 14'400;  // In points, as PDF readers require.
    constexpr double smallestPrinted = 0.3; // Text is then about 5 points.
    const QSizeF slide(960, 540);
    const double fitting =
        std::min({1.0, slide.width() / picture.size.width(), slide.height() / picture.size.height()});
    const double scale = std::min(std::max(fitting, smallestPrinted), largestPage / longestSide(picture));
    return collect(token, [&](QIODevice& out) {
        QPdfWriter writer(&out);
        writer.setResolution(72);
        writer.setPageSize(QPageSize(picture.size * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        paintOn(writer, picture, scale, token);
    });
}

#ifdef QT_SVG_LIB
QByteArray renderSvg(const Picture& picture, const CancelToken& token)
{
    QByteArray drawing = collect(token, [&](QIODevice& out) {
        QSvgGenerator generator;
        generator.setOutputDevice(&out);
        generator.setTitle(QCoreApplication::applicationName());
        generator.setSize(picture.size.toSize());
        generator.setViewBox(QRectF({}, picture.size));
        paintOn(generator, picture, 1, token);
    });
    // Qt names only this computer's fonts.
    for (const auto& [font, generic] : {std::pair(QGuiApplication::font(), "sans-serif"),
                                        {QFontDatabase::systemFont(QFontDatabase::FixedFont), "monospace"}}) {
        const QByteArray named = "font-family=\"" + font.family().toUtf8();
        drawing.replace(named + '"', named + ", " + generic + '"');
    }
    return drawing;
}
#endif

} // namespace ws
