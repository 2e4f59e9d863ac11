#include "formats/rows/amount_parser.h"

#include "coins/game/size_limits.h"

#include <algorithm>
#include <array>

namespace ws {
namespace {

using Fault = WrittenAmount::Fault;

struct CurrencyWord {
    std::u16string_view text; ///< In lower case.
    Currency currency;
    bool hundredths;
};

constexpr std::array<CurrencyWord, 9> currencyWords{{
    {u"£", Currency::Pound, false},
    {u"p", Currency::Pound, true},
    {u"$", Currency::Dollar, false},
    {u"¢", Currency::Dollar, true},
    {u"€", Currency::Euro, false},
    {u"c", Currency::None, true},
    {u"gbp", Currency::Pound, false},
    {u"usd", Currency::Dollar, false},
    {u"eur", Currency::Euro, false},
}};

const CurrencyWord* findCurrency(QStringView text)
{
    const auto sameLetter = [](char16_t lower, QChar typed) {
        return typed == lower || (lower >= u'a' && lower <= u'z' && typed.unicode() == lower - u'a' + u'A');
    };
    for (const CurrencyWord& word : currencyWords) {
        if (std::equal(word.text.begin(), word.text.end(), text.begin(), text.end(), sameLetter))
            return &word;
    }
    return nullptr;
}

/// Removes a leading sign, and returns 1 or -1 for it, or 0 if there is none.
int takeSign(QStringView& text)
{
    if (text.empty())
        return 0;
    const bool minus = text.front() == u'-' || text.front() == u'−' || text.front() == u'–';
    if (!minus && text.front() != u'+')
        return 0;
    text = text.sliced(1);
    return minus ? -1 : 1;
}

QStringView takeDigits(QStringView& text)
{
    const QStringView digits(text.begin(), std::find_if_not(text.begin(), text.end(), isDigit));
    text = text.sliced(digits.size());
    return digits;
}

/// digits times 10^exponent. Zeros wait in the exponent, so that 1.000… of any length doesn't overflow.
struct Decimal {
    Amount digits = 0;
    int exponent = 0;
    bool overflowed = false;

    void shift(int places)
    {
        for (; places > 0 && digits != 0 && !overflowed; --places) {
            overflowed = digits > limits::magnitude / 10;
            digits *= overflowed ? 1 : 10;
        }
    }

    void append(QStringView run)
    {
        for (const QChar digit : run) {
            ++exponent;
            if (digit != u'0') {
                shift(std::exchange(exponent, 0));
                digits += digit.unicode() - u'0';
            }
        }
    }
};

/// Reads a number from the front of the text.
std::optional<Decimal> takeNumber(QStringView& text, DecimalMark mark)
{
    const QChar point = mark == DecimalMark::Point ? u'.' : u',';
    const QChar grouping = mark == DecimalMark::Point ? u',' : u'.';
    const auto atGroup = [&] {
        return text.size() > 1 && isDigit(text[1]) &&
               (text[0] == grouping || text[0] == u'\'' || text[0] == u'_' || text[0].isSpace());
    };

    Decimal number;
    const QStringView whole = takeDigits(text);
    number.append(whole);
    while (atGroup()) {
        text = text.sliced(1);
        const QStringView group = takeDigits(text);
        if (group.size() != 3 || whole.empty() || whole.size() > 3 || whole.front() == u'0')
            return std::nullopt;
        number.append(group);
    }
    QStringView fraction;
    if (!text.empty() && text.front() == point) {
        text = text.sliced(1);
        fraction = takeDigits(text);
        number.append(fraction);
        number.exponent -= static_cast<int>(fraction.size());
    }
    if (whole.empty() && fraction.empty())
        return std::nullopt;

    if (text.size() > 1 && (text.front() == u'e' || text.front() == u'E')) {
        QStringView rest = text.sliced(1);
        const int sign = takeSign(rest) < 0 ? -1 : 1;
        if (const QStringView power = takeDigits(rest); !power.empty()) {
            number.exponent += sign * static_cast<int>(std::min(power.toDouble(), 1000.0));
            text = rest;
        }
    }
    return number;
}

} // namespace

WrittenAmount parseAmount(QStringView text, DecimalMark mark)
{
    if (text.size() > limits::amountCharacters)
        return {.fault = Fault::TooLong};
    constexpr WrittenAmount unreadable{.fault = Fault::Unreadable};

    int sign = takeSign(text);
    const auto isWordPart = [](QChar c) { return !isDigit(c) && !QStringView(u".,+-−–").contains(c); };
    const QStringView prefix(text.begin(), std::find_if_not(text.begin(), text.end(), isWordPart));
    text = text.sliced(prefix.size());
    if (sign == 0)
        sign = takeSign(text);
    std::optional<Decimal> number = takeNumber(text, mark);
    if (!number)
        return unreadable;

    if (prefix.empty() && (text == u"L" || text == u"LL")) // As programs write a long number.
        text = {};
    WrittenAmount amount;
    if (!prefix.empty() || !text.empty()) {
        const CurrencyWord* word = findCurrency((prefix.empty() ? text : prefix).trimmed());
        if (!word || (!prefix.empty() && (!text.empty() || word->hundredths)))
            return unreadable;
        amount.currency = word->currency;
        amount.anyCents = word->currency == Currency::None;
        number->exponent -= word->hundredths ? 2 : 0;
    }

    number->shift(number->exponent);
    amount.digits = sign < 0 ? -number->digits : number->digits;
    amount.decimals = number->digits == 0 ? 0 : std::max(0, -number->exponent);
    if (amount.decimals > limits::decimals)
        amount.fault = Fault::TooManyDecimals;
    else if (number->overflowed)
        amount.fault = Fault::TooLarge;
    return amount;
}

bool isAmount(QStringView text)
{
    return parseAmount(text, DecimalMark::Point).wellFormed() || parseAmount(text, DecimalMark::Comma).wellFormed();
}

bool isCurrencyWord(QStringView text)
{
    return findCurrency(text) != nullptr;
}

} // namespace ws
