#include "stepping/rule.h"

#include "stepping/number.h"

#include <algorithm>
#include <cstdlib>

namespace ws::stepping {

int Rule::distance(int digit, int next) const
{
    const int straight = std::abs(digit - next);
    return wrap ? std::min(straight, base - straight) : straight;
}

bool Rule::allows(int digit, int next) const
{
    const int apart = distance(digit, next);
    return apart == step || match == (apart < step ? Match::AtMost : Match::AtLeast);
}

std::optional<int> Rule::firstMissing(std::string_view digits) const
{
    for (int digit = 0; allDigits && digit < base; ++digit) {
        if (digits.find(digitCharacter(digit)) == std::string_view::npos)
            return digit;
    }
    return std::nullopt;
}

std::optional<int> Rule::firstBreak(std::string_view digits) const
{
    for (int place = 0; place + 1 < std::ssize(digits); ++place) {
        if (!allows(digitValue(digits[place]), digitValue(digits[place + 1])))
            return place;
    }
    return std::nullopt;
}

} // namespace ws::stepping
