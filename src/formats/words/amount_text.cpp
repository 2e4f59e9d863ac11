#include "formats/words/amount_text.h"

#include <array>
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

/// A fraction, if there is one, has at least `minDecimals` digits.
QString magnitudeText(Amount amount, int decimals, int minDecimals)
{
    const Amount scale = powerOfTen(decimals);
    QString whole = QString::number(std::abs(amount) / scale);
    if (amount % scale == 0)
        return whole;
    QString fraction = QString::number(std::abs(amount) % scale).rightJustified(decimals, u'0');
    while (fraction.size() > minDecimals && fraction.endsWith(u'0'))
        fraction.chop(1);
    return whole + u'.' + fraction;
}

QStringView signOf(Amount amount)
{
    return amount < 0 ? QStringView(u"-") : QStringView();
}

QString mainUnitText(Amount amount, Unit unit)
{
    return signOf(amount).toString().append(signsOf(unit.currency).symbol) +
           magnitudeText(amount, unit.decimals, 2);
}

} // namespace

QString decimalText(Amount amount, Unit unit)
{
    if (unit.decimals == 0)
        return QString::number(amount);
    return magnitudeText(amount, unit.decimals, 0).prepend(signOf(amount));
}

QString amountText(Amount amount, Unit unit)
{
    if (unit.currency == Currency::None)
        return decimalText(amount, unit);
    if (amount == 0 || std::abs(amount) >= powerOfTen(unit.decimals))
        return mainUnitText(amount, unit);
    return decimalText(amount, {unit.currency, unit.decimals - 2}).append(signsOf(unit.currency).hundredths);
}

QString signedAmountText(Amount amount, Unit unit)
{
    return amount > 0 ? u'+' + amountText(amount, unit) : amountText(amount, unit);
}

QString rowText(const Row& row)
{
    // A row of nothing but "50c 20c" would be read back as dollars.
    const auto write = row.unit().currency == Currency::Euro ? mainUnitText : amountText;
    QString text;
    for (const Amount coin : row.coins())
        text.append(write(coin, row.unit())).append(u' ');
    text.chop(1);
    return text;
}

QString currencyCode(Currency currency)
{
    return signsOf(currency).code.toString();
}

} // namespace ws
