#pragma once

#include "control/jobs/job_channel.h"

#include <QWidget>

class QProgressBar;
class QTimer;

namespace ws {

/// A progress bar with Cancel, which appears once a job has run long enough to be noticed.
class JobProgress : public QWidget {
    Q_OBJECT

public:
    explicit JobProgress(QWidget* parent = nullptr);

    /// Several channels may be watched; the bar shows the first that is busy.
    void watch(JobChannel& channel, const QString& activity);

private:
    struct Watched {
        JobChannel* channel;
        QString activity;
    };

    const Watched* busy() const;
    void refresh();

    std::vector<Watched> watched_;
    QProgressBar* bar_;
    QTimer* tick_;
};

} // namespace ws
