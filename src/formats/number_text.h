#pragma once

#include "stepping/number.h"

#include <QString>

namespace ws {

/// Reads a whole number in `base`, from 0 to stepping::largestBound(), in quotes or not. Base 10 also takes
/// 1,000,000, 1.3e8, 2*10^9, 10**9 and 1e9+7. Throws Refusal, quickly however large the number.
stepping::Number readNumber(QStringView text, int base);

/// Reads a decimal index from 1 to `count`. Throws Refusal.
stepping::Number readIndex(QStringView text, const stepping::Number& count);

QString numberText(const stepping::Number& number, int base = 10);

/// Throws Refusal.
stepping::Number readModulus(QStringView text);

/// A long number with its middle left out.
QString shortened(const QString& number, int characters);
inline QString shortened(const stepping::Digits& digits, int characters)
{
    return shortened(QString::fromStdString(digits), characters);
}

} // namespace ws
