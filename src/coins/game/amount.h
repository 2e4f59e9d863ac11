#pragma once

#include <cstdint>

namespace ws {

/// An exact amount, counted in its row's smallest unit.
using Amount = std::int64_t;

enum class Currency : std::uint8_t { None, Pound, Dollar, Euro };

/// What an Amount of 1 stands for: 10^-decimals of the currency's main unit. Money has at least two decimals.
struct Unit {
    Currency currency = Currency::None;
    int decimals = 0;

    bool operator==(const Unit&) const = default;
};

constexpr Amount powerOfTen(int exponent)
{
    Amount power = 1;
    for (; exponent > 0; --exponent)
        power *= 10;
    return power;
}

} // namespace ws
