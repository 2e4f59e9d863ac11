#pragma once

#include "coins/game/row.h"

#include <QString>

namespace ws {

/// The exact number of main units, with no needless zero: "3.06", "0.5", "-19".
QString decimalText(Amount amount, Unit unit);

/// As people write it: "£3.06", "£1", "82p", "25¢", "19".
QString amountText(Amount amount, Unit unit);

/// As amountText(), with a plus sign when above zero.
QString signedAmountText(Amount amount, Unit unit);

/// An amount of about the same size that is written with all its decimals, for measuring.
constexpr Amount withAllDecimals(Amount amount)
{
    return amount | 1;
}

/// The coins parted by spaces. readRow() gives back the same row.
QString rowText(const Row& row);

/// The ISO 4217 code; empty for plain numbers.
QString currencyCode(Currency currency);

} // namespace ws
