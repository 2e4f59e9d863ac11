#pragma once

#include "coins/game/amount.h"

#include <QStringView>

namespace ws {

/// Whichever of the two is not the decimal mark may group thousands.
enum class DecimalMark : std::uint8_t { Point, Comma };

/// One entry as written: `digits` times 10^-decimals of the main unit, with no needless decimal.
struct WrittenAmount {
    enum class Fault : std::uint8_t { None, Unreadable, TooLong, TooManyDecimals, TooLarge };

    Amount digits = 0;
    int decimals = 0;
    Currency currency = Currency::None;
    bool anyCents = false; ///< Written with "c", which fits dollars and euros alike.
    Fault fault = Fault::None;

    bool isMoney() const { return currency != Currency::None || anyCents; }
    /// It has the form of an amount, though it may be past a limit.
    bool wellFormed() const { return fault != Fault::Unreadable && fault != Fault::TooLong; }
};

WrittenAmount parseAmount(QStringView text, DecimalMark mark);

/// Whether the text is well formed with either decimal mark.
bool isAmount(QStringView text);

/// Whether the text is nothing but a currency's sign or code.
bool isCurrencyWord(QStringView text);

constexpr bool isDigit(QChar character)
{
    return character.unicode() >= u'0' && character.unicode() <= u'9';
}

} // namespace ws
