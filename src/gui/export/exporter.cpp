#include "gui/export/exporter.h"

#include "gui/common/file_prompt.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QWidget>

namespace ws {

Exporter::Exporter(Notices& notices) : notices_(notices)
{
    connect(&job_, &JobChannel::refused, &notices, &Notices::refuse);
}

void Exporter::addActions(QWidget& view, const QString& copyText, const QString& exportText, const Source& source)
{
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.addAction(copyText, this, [this, source] {
        if (const auto exportable = take(source))
            copy(exportable->picture);
    });
    view.addAction(exportText, this, [this, source, &view] {
        if (const auto exportable = take(source))
            save(view, *exportable);
    });
}

std::optional<Exportable> Exporter::take(const Source& source)
{
    try {
        if (job_.busy())
            throw Refusal(tr("Another export is still running."));
        return source();
    } catch (const Refusal& refusal) {
        notices_.refuse(refusal);
        return std::nullopt;
    }
}

void Exporter::copy(const Picture& picture)
{
    job_.run([picture](const CancelToken& token) { return renderImage(picture, token); },
             [this](const QImage& image) {
                 QGuiApplication::clipboard()->setImage(image);
                 notices_.tell(tr("Copied as an image."));
             });
}

void Exporter::save(QWidget& view, const Exportable& exportable)
{
    const auto drawnBy = [&](auto render) {
        return [render, picture = exportable.picture](const ByteSink& sink, const CancelToken& token) {
            sink(render(picture, token));
        };
    };
    std::vector<Exportable::Format> formats{{tr("PNG image (*.png)"), drawnBy(renderPng)},
                                            {tr("PDF document (*.pdf)"), drawnBy(renderPdf)}};
#ifdef QT_SVG_LIB
    formats.push_back({tr("SVG drawing (*.svg)"), drawnBy(renderSvg)});
#endif
    std::ranges::copy(exportable.otherFormats, std::back_inserter(formats));

    QStringList filters;
    for (const Exportable::Format& format : formats)
        filters << format.filter;
    askFileToSave(&view, tr("Export"), exportable.fileName, filters,
                  [this, formats](const QString& path, int chosen) {
                      run(
                          [path, write = formats[chosen].write](const CancelToken& token) {
                              writeFile(path, [&](const ByteSink& sink) {
                                  write(sink, token);
                                  token.check();
                              });
                          },
                          tr("Exported %1.").arg(quoted(QFileInfo(path).fileName())));
                  });
}

void Exporter::run(const std::function<void(const CancelToken&)>& write, const QString& news)
{
    if (job_.busy())
        notices_.refuse(Refusal(tr("Another export is still running.")));
    else
        job_.run(write, [this, news] { notices_.tell(news); });
}

} // namespace ws
