#pragma once

// GCC 12 wrongly finds overruns in Boost's copying of small numbers, once that is inlined.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/multiprecision/cpp_int.hpp>
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#include <string>
#include <string_view>

namespace ws::stepping {

/// A whole number of any size. Without expression templates, so that `auto` and temporaries are safe.
using Number =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// Bounds are less than 10 to this power, in any base.
constexpr int maxDecimalDigits = 1000;
const Number& largestBound();

/// A number's digits in some base, as the characters 0-9 and a-z, with no leading zero.
using Digits = std::string;

constexpr char digitCharacter(int digit)
{
    return static_cast<char>(digit < 10 ? '0' + digit : 'a' + digit - 10);
}

constexpr int digitValue(char character)
{
    return character <= '9' ? character - '0' : character - 'a' + 10;
}

/// Requires a number that isn't negative.
Digits toDigits(Number number, int base);
Number fromDigits(std::string_view digits, int base);

} // namespace ws::stepping
