#pragma once

#include "coins/analysis/search_trace.h"
#include "study/tree_diagram.h"
#include "study/walkthrough.h"

#include <QCoreApplication>

#include <set>

namespace ws {

/// Minimax or alpha-beta, on the tree.
class SearchWalk : public Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(SearchWalk)

public:
    explicit SearchWalk(SearchTrace trace);

    int stepCount() const override { return static_cast<int>(trace_.steps().size()); }
    Glimpse glimpse(Moment moment) const override;
    std::optional<Diagram> diagram(Moment moment, const Room& room) const override;
    std::vector<Stride> strides(int step) const override;
    bool isHighlight(int step) const override { return highlights_.contains(step); }

    // In search_words.cpp.
    Narration narration(int step) const override;
    std::optional<Question> question(int step) const override;

private:
    using Kind = SearchStep::Kind;

    const SearchTree& tree() const { return trace_.tree(); }
    const SearchStep& at(int step) const { return trace_.steps()[step]; }
    bool prunes() const { return trace_.method() == SearchMethod::AlphaBeta; }
    bool isMax(int node) const { return tree().isMax(tree()[node].position.mover()); }
    /// The step that gives a searched node its value.
    const SearchStep& resultOf(int node) const { return at(trace_.stepsOn(node).back()); }
    /// Whether a step moves its node's α or β.
    bool tightens(int step) const;
    void highlightMinimax();
    void highlightAlphaBeta();
    /// The node that a moment is about.
    int subjectOf(Moment moment) const;
    bool isCut(int node, int step) const;
    TreePlan::Node describe(int node, Moment moment, const std::vector<int>& path, Room::Values values) const;

    // In search_words.cpp.
    QString text(Amount amount) const;
    /// "20", "≥20" or "?".
    QString valueText(const SearchStep& step) const;
    QString alphaText(const SearchStep& step) const;
    QString betaText(const SearchStep& step) const;
    QString arrival(int node) const;
    QString sentence(int step) const;
    QString noteSentence(int step) const;
    QString cutSentence(const SearchStep& cut) const;
    QString backUpSentence(int step) const;
    int codeLine(int step) const;
    std::optional<Question> askCut(int step) const;

    SearchTrace trace_;
    std::vector<int> cuts_; ///< Their steps.
    std::set<int> highlights_;
    qsizetype longestValue_ = 0;
};

} // namespace ws
