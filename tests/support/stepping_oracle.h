#pragma once

#include "core/random.h"
#include "stepping/rule.h"

#include <QByteArrayList>

#include <set>

namespace ws::test {

/// Tests every integer, which the code under test never does.
inline QByteArrayList filtered(stepping::Rule rule, int low, int high)
{
    using Match = stepping::Rule::Match;
    QByteArrayList found;
    for (int number = low; number <= high; ++number) {
        bool stepping = true;
        std::set<int> digits{number % rule.base};
        for (int rest = number; rest >= rule.base && stepping; rest /= rule.base) {
            const int before = rest / rule.base % rule.base;
            int apart = std::abs(rest % rule.base - before);
            if (rule.wrap && 2 * apart > rule.base)
                apart = rule.base - apart;
            stepping = (apart >= rule.step || rule.match == Match::AtMost) &&
                       (apart <= rule.step || rule.match == Match::AtLeast);
            digits.insert(before);
        }
        if (stepping && (!rule.allDigits || std::ssize(digits) == rule.base))
            found << QByteArray::number(number, rule.base);
    }
    return found;
}

/// Every digit is wanted only in small bases, where short numbers can have them all.
inline stepping::Rule randomRule(Random& random, int mostBase)
{
    const auto between = [&](int low, int high) { return static_cast<int>(random.between(low, high)); };
    const bool allDigits = between(0, 3) == 0;
    const int base = between(2, allDigits ? 5 : mostBase);
    return {.base = base,
            .step = between(0, between(0, 1) == 0 ? 2 : base),
            .match = static_cast<stepping::Rule::Match>(between(0, 2)),
            .wrap = between(0, 1) == 1,
            .allDigits = allDigits};
}

} // namespace ws::test
