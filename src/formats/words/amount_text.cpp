#include "formats/words/amount_text.h"

#include <array>
#include <charconv>
#include <cstdlib>

namespace ws {
namespace {

struct Signs {
    QStringView code;
    QStringView symbol;
    QStringView hundredths;
};

Signs signsOf(Currency currency)
{
    static constexpr std::array<Signs, 4> signs{
        {{}, {u"GBP", u"£", u"p"}, {u"USD", u"$", u"¢"}, {u"EUR", u"€", u"c"}}};
    return signs[static_cast<int>(currency)];
}

// These append, so that a row of a million coins is written without a string for each.

void appendDigits(QString& text, Amount number, qsizetype leastDigits = 1)
{
    std::array<char, 20> buffer{};
    const QLatin1String digits(buffer.data(),
                               std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
    for (qsizetype length = digits.size(); length < leastDigits; ++length)
        text.append(u'0');
    text.append(digits);
}

/// A fraction, if there is one, has at least `leastDecimals` digits.
void appendNumber(QString& text, Amount amount, int decimals, QStringView symbol = {}, int leastDecimals = 0)
{
    if (amount < 0)
        text.append(u'-');
    text.append(symbol);
    const Amount scale = powerOfTen(decimals);
    appendDigits(text, std::abs(amount) / scale);
    Amount fraction = std::abs(amount) % scale;
    if (fraction == 0)
        return;
    for (; decimals > leastDecimals && fraction % 10 == 0; --decimals)
        fraction /= 10;
    appendDigits(text.append(u'.'), fraction, decimals);
}

void appendInMainUnit(QString& text, Amount amount, Unit unit)
{
    appendNumber(text, amount, unit.decimals, signsOf(unit.currency).symbol, 2);
}

void appendAmount(QString& text, Amount amount, Unit unit)
{
    if (unit.currency == Currency::None) {
        appendNumber(text, amount, unit.decimals);
    } else if (amount == 0 || std::abs(amount) >= powerOfTen(unit.decimals)) {
        appendInMainUnit(text, amount, unit);
    } else {
        appendNumber(text, amount, unit.decimals - 2);
        text.append(signsOf(unit.currency).hundredths);
    }
}

} // namespace

QString decimalText(Amount amount, Unit unit)
{
    QString text;
    appendNumber(text, amount, unit.decimals);
    return text;
}

QString amountText(Amount amount, Unit unit)
{
    QString text;
    appendAmount(text, amount, unit);
    return text;
}

QString signedAmountText(Amount amount, Unit unit)
{
    return amount > 0 ? u'+' + amountText(amount, unit) : amountText(amount, unit);
}

QString rowText(const Row& row)
{
    // A row of nothing but "50c 20c" would be read back as dollars.
    const auto append = row.unit().currency == Currency::Euro ? appendInMainUnit : appendAmount;
    QString text;
    text.reserve(row.size() * (amountText(row.highest(), row.unit()).size() + 1));
    for (const Amount coin : row.coins()) {
        append(text, coin, row.unit());
        text.append(u' ');
    }
    text.chop(1);
    return text;
}

QString currencyCode(Currency currency)
{
    return signsOf(currency).code.toString();
}

} // namespace ws
