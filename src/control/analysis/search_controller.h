#pragma once

#include "coins/analysis/search_trace.h"
#include "control/analysis/analysis.h"
#include "control/analysis/stepper.h"
#include "control/analysis/tree_controller.h"

namespace ws {

/// Runs the three searches from the current position, and steps through one of them.
class SearchController : public Analysis {
    Q_OBJECT

public:
    explicit SearchController(Workspace& workspace);

    SearchMethod method() const { return method_; }
    void setMethod(SearchMethod method);
    /// Null until the searches have been run.
    const std::shared_ptr<const SearchTrace>& run(SearchMethod method) const
    {
        return runs_[static_cast<int>(method)];
    }
    Stepper& stepper() { return stepper_; }
    /// Requires a run.
    const SearchStep& step() const { return run(method_)->steps()[stepper_.step()]; }
    /// The tree at the present step. Beyond a few coins, only the way down to that step is open. Requires a run.
    TreePtr view() const;
    /// One sentence on what the present step does. Requires a run.
    QString narration() const;

private:
    using Runs = std::array<std::shared_ptr<const SearchTrace>, searchMethods.size()>;

    QString findObstacle() const override;
    void compute() override;
    void discard() override;
    void rewind();

    SearchMethod method_ = SearchMethod::Minimax;
    Runs runs_;
    Stepper stepper_;
};

/// Alpha and beta from the viewer's side: Player 2's floor is Player 1's ceiling.
std::pair<std::optional<Amount>, std::optional<Amount>> shownLimits(const SearchStep& step, ValueStyle style);
/// A searched value with its bound: "£1", "≥ £1" or "≤ £1".
QString boundedText(const Row& row, const SearchStep& step, ValueStyle style);

} // namespace ws
