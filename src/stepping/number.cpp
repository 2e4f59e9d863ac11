#include "stepping/number.h"

#include <algorithm>

namespace ws::stepping {

const Number& largestBound()
{
    static const Number largest = pow(Number(10), maxDecimalDigits) - 1;
    return largest;
}

Digits toDigits(Number number, int base)
{
    // Dividing a big number is slow, so each division peels off as many digits as fit in a machine word.
    constexpr int digitsPerDivision = 12;
    const Number divisor = pow(Number(base), digitsPerDivision);
    Digits digits;
    for (Number quotient, remainder; number != 0; number.swap(quotient)) {
        divide_qr(number, divisor, quotient, remainder);
        auto word = remainder.convert_to<std::uint64_t>();
        for (int i = 0; i < digitsPerDivision && (word != 0 || quotient != 0); ++i, word /= base)
            digits += digitCharacter(static_cast<int>(word % base));
    }
    std::ranges::reverse(digits);
    return digits.empty() ? "0" : digits;
}

Number fromDigits(std::string_view digits, int base)
{
    Number number;
    for (const char digit : digits) {
        number *= base;
        number += digitValue(digit);
    }
    return number;
}

} // namespace ws::stepping
