#include "stepping/range.h"

#include <algorithm>

namespace ws::stepping {

namespace {

/// Long enough to hold the first number after a bound.
int lengthPast(Rule rule, int bound)
{
    return std::max(bound, rule.allDigits ? rule.base + 1 : 0) + 1;
}

} // namespace

Range::Range(Rule rule, const Number& oneBound, const Number& otherBound, const CancelToken& token)
    : low_(toDigits(std::min(oneBound, otherBound), rule.base)),
      high_(toDigits(std::max(oneBound, otherBound), rule.base)),
      sequence_(std::make_shared<const Sequence>(rule, lengthPast(rule, longest()), token)),
      below_(sequence_->countBelow(low_)),
      count_(sequence_->countBelow(high_) + (rule.admits(high_) ? 1 : 0) - below_)
{
}

Digits Range::at(const Number& index) const
{
    return sequence_->at(below_ + index - 1).value();
}

Number Range::indexFrom(const Number& number) const
{
    const Digits digits = toDigits(number, rule().base);
    if (digits.size() > high_.size())
        return count_ + 1;
    return std::clamp<Number>(sequence_->countBelow(digits) - below_, 0, count_) + 1;
}

Number Range::countOfLength(int length) const
{
    return std::min<Number>(sequence_->countShorterThan(length + 1), below_ + count_) -
           std::max(sequence_->countShorterThan(length), below_);
}

} // namespace ws::stepping
