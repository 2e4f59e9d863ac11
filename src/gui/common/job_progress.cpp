#include "gui/common/job_progress.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace ws {

JobProgress::JobProgress(QWidget* parent) : QWidget(parent), bar_(new QProgressBar), tick_(new QTimer(this))
{
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar_);
    layout->addWidget(cancel);
    bar_->setAccessibleName(tr("Progress"));
    hide();

    tick_->setInterval(250);
    connect(tick_, &QTimer::timeout, this, &JobProgress::refresh);
    connect(cancel, &QPushButton::clicked, this, [this] {
        if (const Watched* job = busy())
            job->channel->cancel();
    });
}

void JobProgress::watch(JobChannel& channel, const QString& activity)
{
    watched_.push_back({&channel, activity});
    connect(&channel, &JobChannel::busyChanged, this, [this](bool started) {
        if (started)
            tick_->start();
        else
            refresh();
    });
}

const JobProgress::Watched* JobProgress::busy() const
{
    const auto found = std::ranges::find_if(watched_, [](const Watched& job) { return job.channel->busy(); });
    return found == watched_.end() ? nullptr : &*found;
}

void JobProgress::refresh()
{
    const Watched* job = busy();
    setVisible(job != nullptr);
    if (job == nullptr) {
        tick_->stop();
        return;
    }
    bar_->setFormat(job->activity);
    bar_->setValue(qRound(100 * job->channel->progress()));
}

} // namespace ws
