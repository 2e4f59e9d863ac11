#include "control/jobs/worker.h"

namespace ws {

#ifdef __MINGW32__
// MinGW can free a thread's thread_local objects before destroying them. Qt keeps one for compiled regular
// expressions, so a worker that had used them would crash as it ended.
[[maybe_unused]] const bool regexpJitOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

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
    changed_.notify_all();
    wait();
    // Under the lock, because the thread sanitizer can't see that wait() has made this safe.
    const std::lock_guard lock(mutex_);
    replies_.clear();
}

void Worker::finishJobs()
{
    do {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return unfinished_ == 0; });
    } while (deliverReply());
}

void Worker::enqueue(Request request)
{
    {
        const std::lock_guard lock(mutex_);
        requests_.push_back(std::move(request));
        ++unfinished_;
    }
    changed_.notify_all();
    start();
}

std::optional<Worker::Request> Worker::nextRequest()
{
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closing_ || !requests_.empty(); });
    if (requests_.empty())
        return std::nullopt;
    Request request = std::move(requests_.front());
    requests_.pop_front();
    return request;
}

Worker::Reply Worker::perform(Request request)
{
    Reply reply;
    try {
        request.token.check();
        reply = request.task(request.token);
    } catch (...) {
        reply = [failed = std::move(request.failed), failure = std::current_exception()] { failed(failure); };
    }
    return [token = request.token, reply = std::move(reply)] {
        if (!token.cancelled())
            reply();
    };
}

void Worker::run()
{
    while (std::optional<Request> request = nextRequest()) {
        Reply reply = perform(std::move(*request));
        const std::lock_guard lock(mutex_);
        replies_.push_back(std::move(reply));
        --unfinished_;
        changed_.notify_all();
        emit replyReady(QPrivateSignal());
    }
}

bool Worker::deliverReply()
{
    std::unique_lock lock(mutex_);
    if (replies_.empty())
        return false;
    const Reply reply = std::move(replies_.front());
    replies_.pop_front();
    lock.unlock();
    reply();
    return true;
}

} // namespace ws
