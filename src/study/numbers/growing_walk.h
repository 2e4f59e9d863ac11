#pragma once

#include "study/numbers/digit_tree.h"
#include "study/numbers/number_listings.h"

#include <QCoreApplication>

namespace ws {

/// The digit tree, grown with a queue or a stack. Each step but the first takes one number from it.
class GrowingWalk : public Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(GrowingWalk)

public:
    GrowingWalk(stepping::Range range, std::shared_ptr<const DigitTree> tree, Order order);

    int stepCount() const override { return tree().size(); }
    Narration narration(int step) const override;
    Glimpse glimpse(Moment moment) const override;
    std::optional<Diagram> diagram(Moment moment, const Room& room) const override;
    std::optional<Question> question(int step) const override;
    std::vector<Stride> strides(int step) const override;
    bool isHighlight(int step) const override { return steps_[step].isNovel; }

private:
    struct Step {
        int node = 0;
        int found = 0;        ///< The numbers listed so far.
        bool isNovel = false; ///< Nothing like it has happened yet.
    };

    const DigitTree& tree() const { return *tree_; }
    bool isListed(int node) const;
    QStringList childrenOf(int node) const;
    /// What is waiting after a step, the next first.
    QString waiting(int step) const;

    stepping::Range range_;
    std::shared_ptr<const DigitTree> tree_;
    Order order_;
    std::vector<Step> steps_;
    std::vector<int> takenAt_; ///< Each node's step.
};

} // namespace ws
