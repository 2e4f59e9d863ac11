#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace ws {

/// Unwinds a job whose answer is no longer wanted.
class Cancelled : public std::exception {};

/// The link between one job and whoever waits for it: cancellation goes in, progress comes out.
/// Copies share their state, and any thread may use them.
class CancelToken {
public:
    void cancel() const { state_->cancelled = true; }
    bool cancelled() const { return state_->cancelled; }

    /// Throws Cancelled once cancel() has been called.
    void check() const
    {
        if (cancelled())
            throw Cancelled();
    }

    /// As check(), and reports that `done` parts of `total` are finished.
    void advance(double done, double total) const
    {
        check();
        state_->progress.store(done / total, std::memory_order_relaxed);
    }

    /// From 0 to 1.
    double progress() const { return state_->progress.load(std::memory_order_relaxed); }

private:
    struct State {
        std::atomic<bool> cancelled = false;
        std::atomic<double> progress = 0;
    };
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace ws
