#pragma once

#include "coins/engine.h"
#include "formats/refusal.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace ws {

/// What a running job may use.
class Job {
public:
    Job(CancelToken token, std::optional<Engine>& engine) : token_(std::move(token)), engine_(engine) {}

    const CancelToken& token() const { return token_; }
    /// This thread's engine, which is kept from job to job while the row stays the same.
    Engine& engine(const RowPtr& row);

private:
    CancelToken token_;
    std::optional<Engine>& engine_;
};

/// A thread that runs jobs in order, and hands their results back on the thread that made it.
/// It starts with its first job. Its queues use the standard mutex, which the thread sanitizer can see through.
class Worker : public QThread {
    Q_OBJECT

public:
    using RefusalHandler = std::function<void(const Refusal&)>;

    Worker();
    /// Waits for every job that hasn't been cancelled, and drops their replies.
    ~Worker() override;

    /// Runs `work(Job&)` on this thread, and then `done` with its result, or `refused`, back home. Once the token
    /// is cancelled neither is called. `work` must hold its own copy of whatever it reads.
    template <class Work, class Done>
    void submit(CancelToken token, Work work, Done done, RefusalHandler refused)
    {
        auto task = [work = std::move(work), done = std::move(done)](Job& job) mutable -> Reply {
            if constexpr (std::is_void_v<decltype(work(job))>) {
                work(job);
                return std::move(done);
            } else {
                return [result = work(job), done = std::move(done)]() mutable { done(std::move(result)); };
            }
        };
        enqueue({std::move(token), std::move(task), std::move(refused)});
    }

signals:
    void replyReady(QPrivateSignal);

private:
    using Reply = std::function<void()>;
    struct Request {
        CancelToken token;
        std::function<Reply(Job&)> task;
        RefusalHandler refused;
    };

    void enqueue(Request request);
    std::optional<Request> nextRequest();
    void run() override;
    void deliverReply();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Request> requests_;
    std::deque<std::pair<CancelToken, Reply>> replies_;
    bool closing_ = false;
};

} // namespace ws
