#include "formats/number_text.h"

#include "formats/refusal.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace ws {
namespace {

using namespace stepping;

struct NumberText {
    Q_DECLARE_TR_FUNCTIONS(NumberText)
};

[[noreturn]] void refuseSize()
{
    throw Refusal(NumberText::tr("That has too many digits: the limit is below 10^%1.").arg(maxDecimalDigits));
}

Number readDigits(QStringView text, int base)
{
    std::string digits;
    for (const QChar character : text) {
        const char digit = character.toLower().toLatin1();
        const bool known = (digit >= '0' && digit <= '9') || (digit >= 'a' && digit <= 'z');
        if (!known || digitValue(digit) >= base)
            throw Refusal(NumberText::tr("%1 is not a digit in base %2.").arg(quoted({&character, 1})).arg(base));
        if (digit != '0' || !digits.empty())
            digits += digit;
        if (static_cast<double>(std::ssize(digits) - 2) * std::log10(base) > maxDecimalDigits)
            refuseSize();
    }
    return fromDigits(digits, base);
}

Number power(const Number& root, const Number& exponent)
{
    if (root <= 1)
        return exponent == 0 ? 1 : root;
    if (msb(root) * exponent > msb(largestBound()))
        refuseSize();
    return pow(root, exponent.convert_to<unsigned>());
}

Number readDecimal(QString text)
{
    static const QRegularExpression thousands(QStringLiteral(R"(^\d{1,3}([, _'\x{a0}\x{202f}]\d{3})+$)"));
    static const QRegularExpression separator(QStringLiteral(R"(\D)"));
    static const QRegularExpression raised(QStringLiteral(R"(^(\d+)\s*(\^|[eE]\+?)\s*(\d+)$)"));
    if (std::all_of(text.begin(), text.end(), [](QChar c) { return c.isDigit(); }))
        return readDigits(text, 10);
    if (thousands.match(text).hasMatch())
        return readDigits(text.remove(separator), 10);
    const QRegularExpressionMatch parts = raised.match(text);
    if (!parts.hasMatch())
        return readDigits(text, 10);
    const Number left = readDigits(parts.capturedView(1), 10);
    const Number exponent = readDigits(parts.capturedView(3), 10);
    return parts.capturedView(2) == u'^' ? power(left, exponent) : left * power(10, exponent);
}

} // namespace

Number readNumber(QStringView text, int base)
{
    text = text.trimmed();
    if (text.startsWith(u'-') || text.startsWith(u'−'))
        throw Refusal(NumberText::tr("%1 is negative, and stepping numbers start at 0.").arg(quoted(text)));
    if (text.startsWith(u'+'))
        text = text.sliced(1);
    if (text.empty())
        throw Refusal(NumberText::tr("A number is missing."));
    Number number = base == 10 ? readDecimal(text.toString()) : readDigits(text, base);
    if (number > largestBound())
        refuseSize();
    return number;
}

Number readIndex(QStringView text, const Number& count)
{
    Number index = text.trimmed().startsWith(u'-') ? 0 : readNumber(text, 10);
    if (index == 0)
        throw Refusal(NumberText::tr("The index %1 is too small: the first number has index 1.").arg(quoted(text)));
    if (index > count)
        throw Refusal(
            NumberText::tr("The index %1 is past the count, which is %2.").arg(quoted(text), numberText(count)));
    return index;
}

QString numberText(const Number& number, int base)
{
    return QString::fromStdString(toDigits(number, base));
}

QString verdictText(const Digits& digits, Rule rule)
{
    const QString number = QString::fromStdString(digits);
    const std::optional<int> place = rule.firstBreak(digits);
    if (!place)
        return NumberText::tr("%1 is a stepping number").arg(number);
    const int step = std::abs(digitValue(digits[*place]) - digitValue(digits[*place + 1]));
    return NumberText::tr("%1: %2 to %3 is a step of %4").arg(number, number[*place], number[*place + 1]).arg(step);
}

} // namespace ws
