#pragma once

#include "core/cancel_token.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace ws {

/// A thread that runs jobs in order, and hands their results back on the thread that made it. It starts with its
/// first job. It has queues of its own because the thread sanitizer can't see the locks in Qt's.
class Worker : public QThread {
    Q_OBJECT

public:
    using FailureHandler = std::function<void(const std::exception_ptr&)>;

    Worker();
    /// Waits for every job that hasn't been cancelled, and drops their replies.
    ~Worker() override;

    /// Runs `work(token)` on this thread. Back home, `done` gets its result, or `failed` whatever it threw. Once
    /// the token is cancelled neither is called. `work` must hold its own copy of whatever it reads.
    template <class Work, class Done>
    void submit(CancelToken token, Work work, Done done, FailureHandler failed)
    {
        auto task = [work = std::move(work), done = std::move(done)](const CancelToken& own) mutable -> Reply {
            if constexpr (std::is_void_v<decltype(work(own))>) {
                work(own);
                return std::move(done);
            } else {
                return [result = work(own), done = std::move(done)]() mutable { done(std::move(result)); };
            }
        };
        enqueue({std::move(token), std::move(task), std::move(failed)});
    }

    /// Blocks until no job is left, and delivers the replies, also those to jobs that a reply submits.
    void finishJobs();

signals:
    void replyReady(QPrivateSignal);

private:
    using Reply = std::function<void()>;
    struct Request {
        CancelToken token;
        std::function<Reply(const CancelToken&)> task;
        FailureHandler failed;
    };

    void enqueue(Request request);
    std::optional<Request> nextRequest();
    static Reply perform(Request request);
    void run() override;
    /// Returns false if no reply was waiting.
    bool deliverReply();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Request> requests_;
    std::deque<Reply> replies_;
    int unfinished_ = 0;
    bool closing_ = false;
};

} // namespace ws
