#include "gui/export/exporter.h"

#include "gui/common/file_prompt.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QWidget>

namespace ws {

namespace {

/// The picture's formats, and then the others.
std::vector<ExportFormat> formatsOf(const Exportable& exportable)
{
    const auto drawnBy = [&](auto render) {
        return [render, picture = exportable.picture](const ByteSink& sink, const CancelToken& token) {
            sink(render(picture(token), token));
        };
    };
    std::vector<ExportFormat> formats{{Exporter::tr("PNG image (*.png)"), drawnBy(renderPng)},
                                      {Exporter::tr("PDF document (*.pdf)"), drawnBy(renderPdf)}};
#ifdef QT_SVG_LIB
    formats.push_back({Exporter::tr("SVG drawing (*.svg)"), drawnBy(renderSvg)});
#endif
    std::ranges::copy(exportable.otherFormats, std::back_inserter(formats));
    return formats;
}

void writeAs(const ExportFormat& format, const QString& path, const CancelToken& token)
{
    requireRoom(path, format.bytes);
    writeFile(path, [&](const ByteSink& sink) {
        format.write(sink, token);
        token.check();
    });
}

} // namespace

Exporter::Exporter(Notices& notices) : notices_(notices)
{
    for (const JobChannel* job : {&copying_, &writing_})
        connect(job, &JobChannel::refused, &notices, &Notices::refuse);
}

void Exporter::addActions(QWidget& view, const QString& copyLabel, const QString& exportLabel, const Source& source)
{
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.addAction(copyLabel, this, [this, source] {
        if (const auto exportable = take(source))
            copyImage(exportable->picture);
    });
    view.addAction(exportLabel, this, [this, source, &view] {
        if (const auto exportable = take(source))
            save(view, exportable->fileName, formatsOf(*exportable));
    });
}

void Exporter::copyText(const Recipe<QString>& text, const QString& news)
{
    copying_.run(text, [this, news](const QString& made) {
        QGuiApplication::clipboard()->setText(made);
        notices_.tell(news);
    });
}

void Exporter::save(QWidget& view, const QString& fileName, const std::vector<ExportFormat>& formats)
{
    if (refuseIfWriting())
        return;
    QStringList filters;
    for (const ExportFormat& format : formats)
        filters << format.filter;
    askFileToSave(&view, tr("Export"), fileName, filters, [this, formats](const QString& path, int chosen) {
        write([path, format = formats[chosen]](const CancelToken& token) { writeAs(format, path, token); },
              tr("Exported %1.").arg(quoted(QFileInfo(path).fileName())));
    });
}

void Exporter::write(const Recipe<void>& files, const QString& news)
{
    if (!refuseIfWriting())
        writing_.run(files, [this, news] { notices_.tell(news); });
}

std::optional<Exportable> Exporter::take(const Source& source)
{
    try {
        return source();
    } catch (const Refusal& refusal) {
        notices_.refuse(refusal);
        return std::nullopt;
    }
}

void Exporter::copyImage(const Recipe<Picture>& picture)
{
    copying_.run([picture](const CancelToken& token) { return renderImage(picture(token), token); },
                 [this](const QImage& image) {
                     QGuiApplication::clipboard()->setImage(image);
                     notices_.tell(tr("Copied as an image."));
                 });
}

bool Exporter::refuseIfWriting()
{
    if (writing_.busy())
        notices_.refuse(Refusal(tr("Another export is still running.")));
    return writing_.busy();
}

} // namespace ws
