#include "stepping/rule.h"

#include "stepping/number.h"

namespace ws::stepping {

std::optional<int> Rule::firstBreak(std::string_view digits) const
{
    for (int place = 0; place + 1 < std::ssize(digits); ++place) {
        if (!allows(digitValue(digits[place]), digitValue(digits[place + 1])))
            return place;
    }
    return std::nullopt;
}

} // namespace ws::stepping
