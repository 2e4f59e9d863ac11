#pragma once

#include "coins/analysis/branch.h"
#include "stepping/range.h"
#include "study/tree_diagram.h"

namespace ws {

/// Every number up to a range's upper bound whose digits step by its rule, each under the number that lacks its
/// last digit. The root, whose id is 0, has no digits, and the other ids rise with the numbers.
class DigitTree {
public:
    struct Node : Branch {
        stepping::Digits digits{};
        std::vector<stepping::Digits> stopped{}; ///< The children that it would have, but for the bound.
    };

    /// Empty if it would have more than limits::wholeTreeNodes, or be deeper than limits::wholeTreeDepth.
    static std::optional<DigitTree> of(const stepping::Range& range);

    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int id) const { return nodes_[id]; }

private:
    std::vector<Node> nodes_{1};
};

/// Whether one number is less than another, in the same base.
bool isLess(const stepping::Digits& one, const stepping::Digits& other);
/// The numbers that one more digit makes of this one.
std::vector<stepping::Digits> extensionsOf(const stepping::Digits& digits, stepping::Rule rule);
/// The step to a number's last digit: "+1" or "−1".
QString lastStepOf(const stepping::Digits& digits);

/// The last few branchings on the way to one number, which is marked.
Diagram branchDiagram(const stepping::Digits& digits, stepping::Rule rule, const Room& room);

} // namespace ws
