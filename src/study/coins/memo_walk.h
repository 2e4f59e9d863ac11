#pragma once

#include "coins/analysis/search_trace.h"
#include "coins/solving/state_table.h"
#include "study/walkthrough.h"

#include <QCoreApplication>

#include <map>

namespace ws {

/// Memoised search. The tree folds into a graph, and the search on that fills the table beside it.
class MemoWalk : public Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(MemoWalk)

public:
    /// `prunedCount` is how many positions alpha-beta searches, for the comparison at the end.
    MemoWalk(SearchTrace trace, int prunedCount);

    int stepCount() const override { return firstSearchStep + static_cast<int>(trace_.steps().size()); }
    Narration narration(int step) const override;
    Glimpse glimpse(Moment moment) const override;
    std::optional<Question> question(int step) const override;
    std::vector<Stride> strides(int step) const override;
    bool isHighlight(int step) const override;

    // In memo_diagram.cpp.
    std::optional<Diagram> diagram(Moment moment, const Room& room) const override;

private:
    using Kind = SearchStep::Kind;

    static constexpr int treeStep = 0;
    static constexpr int foldStep = 1;
    static constexpr int firstSearchStep = 2;

    const SearchTree& tree() const { return trace_.tree(); }
    const Row& row() const { return tree().row(); }
    /// Requires a step of the search.
    const SearchStep& at(int step) const { return trace_.steps()[step - firstSearchStep]; }
    State stateOf(int node) const { return tree()[node].position.state; }
    /// A state that the tree holds more than once, if any does.
    std::optional<State> repeated() const;

    // In memo_diagram.cpp.
    Diagram unfolded(const Room& room) const;
    Diagram graph(Moment moment, const Room& room) const;
    Diagram::Card cardOf(State state, Moment moment, Room::Values values) const;
    Diagram::Stroke strokeOf(State from, State to, Moment moment) const;

    SearchTrace trace_;
    StateTable table_;
    int prunedCount_;
    std::map<State, int> solvedAt_; ///< The step that stores each state.
    std::vector<int> lookups_;      ///< Their steps.
};

} // namespace ws
