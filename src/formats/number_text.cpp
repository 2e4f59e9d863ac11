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

/// A number that may have decimals: `scaled` / 10^`decimals`.
struct Decimal {
    Number scaled;
    Number decimals = 0;
};

/// "1,000", "1.3", "1.3e8" or "10^9".
Decimal readFactor(QString text)
{
    static const QRegularExpression thousands(
        QStringLiteral(R"(^\d{1,3}(([, _'\x{a0}\x{202f}]\d{3})+|(\.\d{3}){2,})$)"));
    static const QRegularExpression maybeThousands(QStringLiteral(R"(^[1-9]\d{0,2}\.000$)"));
    static const QRegularExpression separator(QStringLiteral(R"(\D)"));
    static const QRegularExpression raised(QStringLiteral(R"(^(\d+)\s*\^\s*\{?(\d+)\}?$)"));
    static const QRegularExpression scientific(QStringLiteral(R"(^(\d+)(?:\.(\d*))?(?:\s*[eE]\s*(-?)(\d+))?$)"));
    text = text.trimmed();
    if (text.isEmpty())
        throw Refusal(NumberText::tr("A number is missing."));
    if (thousands.match(text).hasMatch())
        return {readDigits(text.remove(separator), 10)};
    if (maybeThousands.match(text).hasMatch())
        throw Refusal(
            NumberText::tr("The point in %1 could mark decimals or thousands. Leave it out.").arg(quoted(text)));
    if (const QRegularExpressionMatch parts = raised.match(text); parts.hasMatch())
        return {power(readDigits(parts.capturedView(1), 10), readDigits(parts.capturedView(2), 10))};
    const QRegularExpressionMatch parts = scientific.match(text);
    if (!parts.hasMatch())
        return {readDigits(text, 10)}; // It names the character that is wrong.
    const Number digits = readDigits(parts.captured(1) + parts.captured(2), 10);
    const Number exponent = readDigits(parts.capturedView(4), 10);
    const Number decimals = parts.capturedLength(2) + (parts.capturedLength(3) > 0 ? exponent : -exponent);
    return decimals < 0 ? Decimal{digits * power(10, -decimals)} : Decimal{digits, decimals};
}

/// Factors parted by "*".
Number readProduct(const QString& text)
{
    Decimal product{1};
    for (const QString& part : text.split(u'*')) {
        const Decimal factor = readFactor(part);
        product = {product.scaled * factor.scaled, product.decimals + factor.decimals};
        if (product.scaled > largestBound() * largestBound())
            refuseSize();
    }
    const Number divisor = power(10, std::min<Number>(product.decimals, maxDecimalDigits));
    if (product.scaled % divisor != 0)
        throw Refusal(NumberText::tr("%1 is not a whole number.").arg(quoted(text)));
    return product.scaled / divisor;
}

/// Products, added or taken away: "2*10^9", "1e9+7".
Number readDecimal(QString text)
{
    static const QRegularExpression beforeSign(QStringLiteral(R"((?<![eE])(?=[-+]))"));
    if (std::all_of(text.begin(), text.end(), [](QChar c) { return c.isDigit(); }))
        return readDigits(text, 10);
    text.replace("**", "^").replace(u'×', u'*').replace(u'−', u'-').replace("e+", "e", Qt::CaseInsensitive);
    Number sum;
    for (const QString& term : text.split(beforeSign, Qt::SkipEmptyParts)) {
        const Number size = readProduct(term.startsWith(u'+') || term.startsWith(u'-') ? term.sliced(1) : term);
        sum += term.startsWith(u'-') ? -size : size;
    }
    return sum;
}

} // namespace

Number readNumber(QStringView text, int base)
{
    constexpr QStringView quotes = u"\"'“”‘’";
    text = text.trimmed();
    if (text.size() > 1 && quotes.contains(text.front()) && quotes.contains(text.back()))
        text = text.sliced(1, text.size() - 2).trimmed();
    const bool minus = text.startsWith(u'-') || text.startsWith(u'−');
    const QStringView bare = minus || text.startsWith(u'+') ? text.sliced(1) : text;
    if (bare.empty())
        throw Refusal(NumberText::tr("A number is missing."));

    Number number = base == 10 ? readDecimal(bare.toString()) : readDigits(bare, base);
    if (minus || number < 0)
        throw Refusal(NumberText::tr("%1 is negative, and stepping numbers start at 0.").arg(quoted(text)));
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

Number readModulus(QStringView text)
{
    Number modulus = readNumber(text, 10);
    if (modulus == 0)
        throw Refusal(NumberText::tr("A modulus must be at least 1."));
    return modulus;
}

QString shortened(const QString& number, int characters)
{
    if (number.size() <= characters)
        return number;
    const int head = characters / 3; // Neighbours in a list differ in their last digits.
    return number.left(head) + u'…' + number.right(characters - head - 1);
}

} // namespace ws
