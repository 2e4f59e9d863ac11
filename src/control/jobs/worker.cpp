#include "control/jobs/worker.h"

#include "formats/rows/read_options.h"

namespace ws {

#ifdef __MINGW32__
// MinGW can free a thread's thread_local objects before destroying them. Qt keeps one for compiled regular
// expressions, so a worker that had used them would crash as it ended.
[[maybe_unused]] const bool regexpJitOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

Engine& Job::engine(const RowPtr& row)
{
    if (!engine_ || engine_->solver().sharedRow() != row)
        engine_.emplace(row);
    return *engine_;
}

Worker::Worker()
{
    connect(this, &Worker::replyReady, this, &Worker::deliverReply, Qt::QueuedConnection);
}

Worker::~Worker()
{
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    wake_.notify_one();
    wait();
    // Under the lock, because the thread sanitizer can't see that wait() has made this safe.
    const std::lock_guard lock(mutex_);
    replies_.clear();
}

void Worker::enqueue(Request request)
{
    {
        const std::lock_guard lock(mutex_);
        requests_.push_back(std::move(request));
    }
    wake_.notify_one();
    start();
}

std::optional<Worker::Request> Worker::nextRequest()
{
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closing_ || !requests_.empty(); });
    if (requests_.empty())
        return std::nullopt;
    Request request = std::move(requests_.front());
    requests_.pop_front();
    return request;
}

void Worker::run()
{
    std::optional<Engine> engine;
    while (std::optional<Request> request = nextRequest()) {
        Reply reply;
        try {
            request->token.check();
            Job job(request->token, engine);
            reply = request->task(job);
        } catch (const Cancelled&) {
            continue;
        } catch (const AmbiguousRow& question) {
            reply = [question, refused = request->refused] { refused(question); };
        } catch (const Refusal& refusal) {
            reply = [refusal, refused = request->refused] { refused(refusal); };
        }
        const std::lock_guard lock(mutex_);
        replies_.emplace_back(request->token, std::move(reply));
        emit replyReady(QPrivateSignal());
    }
}

void Worker::deliverReply()
{
    std::unique_lock lock(mutex_);
    const auto [token, reply] = std::move(replies_.front());
    replies_.pop_front();
    lock.unlock();
    if (!token.cancelled())
        reply();
}

} // namespace ws
