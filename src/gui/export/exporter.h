#pragma once

#include "control/jobs/job_channel.h"
#include "control/notices.h"
#include "formats/files.h"
#include "gui/export/picture.h"

class QAction;
class QWidget;

namespace ws {

/// One kind of file that something can be written as. `write` runs on another thread.
struct ExportFormat {
    QString filter; ///< As for askFileToSave().
    std::function<void(const ByteSink&, const CancelToken&)> write;
    qint64 bytes = 0; ///< If they are known beforehand, a disk without room for them is refused at once.
};

/// What a view can give out, as it stands at one moment.
struct Exportable {
    QString fileName;
    Recipe<Picture> picture;
    std::vector<ExportFormat> otherFormats{};
};

/// Copies things to the clipboard and writes them to files, in the background. One file is written at a time.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Throws Refusal if the view has nothing to give.
    using Source = std::function<Exportable()>;

    explicit Exporter(Notices& notices);

    /// Gives a view a Copy and an Export action, which are also its context menu.
    void addActions(QWidget& view, const QString& copyLabel, const QString& exportLabel, const Source& source);

    void copyText(const Recipe<QString>& text, const QString& news);

    /// Asks for a file and one of the formats, and writes it.
    void save(QWidget& view, const QString& fileName, const std::vector<ExportFormat>& formats);

    /// Runs a job that writes files, and then tells the news.
    void write(const Recipe<void>& files, const QString& news);

    JobChannel& copyingJob() { return copying_; }
    JobChannel& writingJob() { return writing_; }

private:
    std::optional<Exportable> take(const Source& source);
    void copyImage(const Recipe<Picture>& picture);
    /// Says so, if a file is still being written.
    bool refuseIfWriting();

    Notices& notices_;
    JobChannel copying_;
    JobChannel writing_;
};

} // namespace ws
