#pragma once

#include "stepping/sequence.h"

#include <memory>

namespace ws::stepping {

/// The stepping numbers between two bounds, both included. The first has index 1.
/// It never changes and is cheap to copy, so threads share it freely.
class Range {
public:
    /// The bounds may come in either order. Requires that neither is negative. Throws TooCostly.
    Range(Rule rule, const Number& oneBound, const Number& otherBound, const CancelToken& token = {});

    Rule rule() const { return sequence_->rule(); }
    const Sequence& sequence() const { return *sequence_; }
    const Digits& low() const { return low_; }
    const Digits& high() const { return high_; }
    const Number& count() const { return count_; }
    /// Requires an index from 1 to count().
    Digits at(const Number& index) const;
    /// The index of the first one that is at least `number`; count() + 1 if there is none.
    Number indexFrom(const Number& number) const;

    /// The nearest stepping numbers outside the range, where they exist.
    std::optional<Digits> before() const { return sequence_->at(below_ - 1); }
    std::optional<Digits> after() const { return sequence_->at(below_ + count_); }

    /// The range holds numbers from shortest() to longest() digits long, countOfLength() of them stepping numbers.
    int shortest() const { return static_cast<int>(low_.size()); }
    int longest() const { return static_cast<int>(high_.size()); }
    Number countOfLength(int length) const;

private:
    Digits low_;
    Digits high_;
    std::shared_ptr<const Sequence> sequence_;
    Number below_;
    Number count_;
};

} // namespace ws::stepping
