#pragma once

#include "coins/strategies/engine.h"
#include "control/jobs/job_channel.h"

namespace ws {

/// A worker, and the engine that its jobs share for as long as the row stays the same. Copies are the same thread.
struct EngineThread {
    std::shared_ptr<Worker> worker = std::make_shared<Worker>();
    std::shared_ptr<std::optional<Engine>> engine = std::make_shared<std::optional<Engine>>();
};

/// A channel for questions about a row.
class EngineChannel : public JobChannel {
public:
    explicit EngineChannel(const EngineThread& thread = {}) : JobChannel(thread.worker), engine_(thread.engine) {}

    /// As run(), with `work(engine, token)`.
    template <class Work, class Done>
    void ask(RowPtr row, Work work, Done done)
    {
        run(
            [kept = engine_, row = std::move(row), work = std::move(work)](const CancelToken& token) {
                std::optional<Engine>& engine = *kept;
                if (!engine || engine->solver().sharedRow() != row)
                    engine.emplace(row, token);
                return work(*engine, token);
            },
            std::move(done));
    }

private:
    std::shared_ptr<std::optional<Engine>> engine_;
};

} // namespace ws
