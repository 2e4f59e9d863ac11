#pragma once

#include "control/jobs/worker.h"

#include <QTest>

#include <atomic>
#include <thread>

namespace ws::test {

inline void ignoreFailure(const std::exception_ptr&) {}

/// Keeps a worker busy for as long as it lives, so that the jobs behind it wait.
class Hold {
public:
    explicit Hold(Worker& worker)
    {
        worker.submit(
            token_,
            [](const CancelToken& token) {
                while (!token.cancelled())
                    std::this_thread::yield();
            },
            [] {}, ignoreFailure);
    }

    ~Hold() { token_.cancel(); }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;

private:
    CancelToken token_;
};

/// Returns once the worker has run every job given to it so far, without delivering their replies.
inline void awaitJobs(Worker& worker)
{
    const auto reached = std::make_shared<std::atomic<bool>>(false);
    worker.submit(
        {}, [reached](const CancelToken&) { *reached = true; }, [] {}, ignoreFailure);
    while (!*reached)
        std::this_thread::yield();
}

/// Delivers the replies to every job given to the worker so far.
inline bool awaitReplies(Worker& worker)
{
    const auto delivered = std::make_shared<bool>(false);
    worker.submit(
        {}, [](const CancelToken&) {}, [delivered] { *delivered = true; }, ignoreFailure);
    return QTest::qWaitFor([&] { return *delivered; }, 30'000);
}

} // namespace ws::test
