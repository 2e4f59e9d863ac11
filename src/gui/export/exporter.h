#pragma once

#include "control/jobs/job_channel.h"
#include "control/notices.h"
#include "formats/files.h"
#include "gui/export/picture.h"

class QAction;
class QWidget;

namespace ws {

/// What a view can give out, as it stands at one moment.
struct Exportable {
    struct Format {
        QString filter; ///< As for askFileToSave().
        std::function<void(const ByteSink&, const CancelToken&)> write;
    };

    QString fileName;
    Picture picture;
    std::vector<Format> otherFormats{};
};

/// Copies views as images and saves them to files, in the background.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Throws Refusal if the view has nothing to give.
    using Source = std::function<Exportable()>;

    explicit Exporter(Notices& notices);

    /// Gives a view a Copy and an Export action, which are also its context menu.
    void addActions(QWidget& view, const QString& copyText, const QString& exportText, const Source& source);

    /// Runs a job that writes files, and then tells the news.
    void run(const std::function<void(const CancelToken&)>& write, const QString& news);

    JobChannel& job() { return job_; }

private:
    std::optional<Exportable> take(const Source& source);
    void copy(const Picture& picture);
    void save(QWidget& view, const Exportable& exportable);

    Notices& notices_;
    JobChannel job_;
};

} // namespace ws
