#pragma once

#include "stepping/number.h"
#include "stepping/rule.h"

#include <QString>

namespace ws {

/// Reads a whole number in `base`, from 0 to stepping::largestBound(). Base 10 also takes 1,000,000, 1e18 and
/// 10^100. Throws Refusal, quickly however large the number.
stepping::Number readNumber(QStringView text, int base);

/// Reads a decimal index from 1 to `count`. Throws Refusal.
stepping::Number readIndex(QStringView text, const stepping::Number& count);

QString numberText(const stepping::Number& number, int base = 10);

/// Whether a number keeps the rule and, if not, where it breaks it: "129: 2 to 9 is a step of 7".
QString verdictText(const stepping::Digits& digits, stepping::Rule rule);

} // namespace ws
