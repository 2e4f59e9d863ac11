#pragma once

#include "control/jobs/worker.h"
#include "formats/refusal.h"

namespace ws {

/// How to make something, on any thread. It holds its own copy of whatever it reads.
template <class Result>
using Recipe = std::function<Result(const CancelToken&)>;

/// Asks one kind of question of a worker. Only the latest question counts: asking again, cancelling or destroying
/// the channel stops the job before and drops its reply, even if that is already on its way.
class JobChannel : public QObject {
    Q_OBJECT

public:
    /// Without a worker to share, the channel has a thread to itself.
    explicit JobChannel(std::shared_ptr<Worker> worker = std::make_shared<Worker>()) : worker_(std::move(worker)) {}
    ~JobChannel() override { token_.cancel(); }

    /// See Worker::submit().
    template <class Work, class Done>
    void run(Work work, Done done)
    {
        token_.cancel();
        token_ = {};
        setBusy(true);
        worker_->submit(
            token_, std::move(work),
            [this, done = std::move(done)](auto... result) {
                setBusy(false);
                done(std::move(result)...);
            },
            [this](const std::exception_ptr& failure) {
                setBusy(false);
                explainFailure(failure, [this](const Refusal& refusal) { emit refused(refusal); });
            });
    }

    void cancel()
    {
        token_.cancel();
        setBusy(false);
    }

    bool busy() const { return busy_; }
    double progress() const { return token_.progress(); }

signals:
    void busyChanged(bool busy);
    /// The job threw, whatever the cause.
    void refused(const ws::Refusal& refusal);

private:
    void setBusy(bool busy)
    {
        if (std::exchange(busy_, busy) != busy)
            emit busyChanged(busy);
    }

    std::shared_ptr<Worker> worker_;
    CancelToken token_;
    bool busy_ = false;
};

} // namespace ws
