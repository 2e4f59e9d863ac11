#include "stepping/sequence.h"

#include <algorithm>

namespace ws::stepping {

Sequence::Sequence(Rule rule, int maxLength) : rule_(rule), ways_(rule.base, 1), shorter_{0, 0, rule.base}
{
    ways_.reserve(static_cast<std::size_t>(maxLength) * rule.base);
    for (int more = 1; more < maxLength; ++more) {
        Number count = shorter_.back();
        Number sum;
        for (int digit = 0; digit < rule.base; ++digit) {
            // Only the neighbours that differ from the last digit's are added or removed: under "at most", two.
            for (int next = 0; next < rule.base; ++next) {
                const bool counted = digit > 0 && rule.allows(digit - 1, next);
                if (rule.allows(digit, next) && !counted)
                    sum += ways(more - 1, next);
                else if (!rule.allows(digit, next) && counted)
                    sum -= ways(more - 1, next);
            }
            ways_.push_back(sum);
            if (digit > 0)
                count += sum;
        }
        shorter_.push_back(std::move(count));
    }
}

bool Sequence::canFollow(std::string_view start, int digit, int length) const
{
    return start.empty() ? digit > 0 || length == 1 : rule_.allows(digitValue(start.back()), digit);
}

Number Sequence::countBelow(std::string_view digits) const
{
    const int length = static_cast<int>(digits.size());
    Number count = shorter_[length];
    for (int place = 0; place < length; ++place) {
        const std::string_view start = digits.substr(0, place);
        const int own = digitValue(digits[place]);
        for (int digit = 0; digit < own; ++digit) {
            if (canFollow(start, digit, length))
                count += ways(length - place - 1, digit);
        }
        if (!canFollow(start, own, length))
            break;
    }
    return count;
}

std::optional<Digits> Sequence::at(Number rank) const
{
    if (rank < 0 || rank >= shorter_.back())
        return std::nullopt;
    const int length =
        static_cast<int>(std::upper_bound(shorter_.begin(), shorter_.end(), rank) - shorter_.begin()) - 1;
    rank -= shorter_[length];
    Digits digits;
    for (int more = length - 1; more >= 0; --more) {
        int digit = 0;
        for (;; ++digit) {
            if (!canFollow(digits, digit, length))
                continue;
            if (rank < ways(more, digit))
                break;
            rank -= ways(more, digit);
        }
        digits += digitCharacter(digit);
    }
    return digits;
}

} // namespace ws::stepping
