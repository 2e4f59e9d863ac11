#include "formats/rows/plain_text.h"

#include "coins/game/size_limits.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <string_view>

namespace ws {
namespace {

using Word = std::uint64_t;
constexpr Word eachByte = 0x0101'0101'0101'0101;
constexpr int mostDigits = 18;

constexpr auto powersOfTen = [] {
    std::array<Word, mostDigits + 1> powers{};
    for (int exponent = 0; exponent <= mostDigits; ++exponent)
        powers[exponent] = powerOfTen(exponent);
    return powers;
}();

bool isDigitByte(char byte)
{
    return byte >= '0' && byte <= '9';
}

struct Digits {
    Word value = 0;
    int count = 0;
};

/// The number that eight bytes of 0 to 9 make, the lowest byte being its first digit.
Word joined(Word digits)
{
    digits = (digits * 10 + (digits >> 8)) & 0x00ff'00ff'00ff'00ff;
    digits = (digits * 100 + (digits >> 16)) & 0x0000'ffff'0000'ffff;
    return (digits * 10'000 + (digits >> 32)) & 0xffff'ffff;
}

/// Up to eight digits, taken at once as the bytes of one word.
inline Digits eightDigitsAt(const char* at)
{
    const Word bytes = qFromLittleEndian<quint64>(at) ^ '0' * eachByte;
    const Word notDigits = (bytes | (bytes + (0x80 - 10) * eachByte)) & 0x80 * eachByte;
    if (notDigits == 0)
        return {joined(bytes), 8};
    const int count = std::countr_zero(notDigits) / 8;
    return {joined(bytes << 8 << (56 - 8 * count)), count};
}

/// Digits after the eighth are taken singly: the branch is usually foreseen, and so the next entry needn't wait.
inline Digits digitsAt(const char* at)
{
    Digits digits = eightDigitsAt(at);
    if (digits.count < 8)
        return digits;
    for (; digits.count < mostDigits && isDigitByte(at[digits.count]); ++digits.count)
        digits.value = digits.value * 10 + (at[digits.count] - '0');
    return digits;
}

/// A few bytes that can be looked for in one comparison. An empty one is never found.
class Sign {
public:
    explicit Sign(std::string_view text = {}) : size_(static_cast<int>(text.size()))
    {
        for (int byte = 0; byte < size_; ++byte) {
            bytes_ |= Word{static_cast<unsigned char>(text[byte])} << 8 * byte;
            mask_ |= Word{0xff} << 8 * byte;
        }
    }

    /// Its length if it is there, or 0.
    int at(const char* text) const { return (qFromLittleEndian<quint64>(text) & mask_) == bytes_ ? size_ : 0; }

private:
    Word bytes_ = 0;
    Word mask_ = 0;
    int size_;
};

class PlainReader {
public:
    explicit PlainReader(const PlainStyle& style)
        : style_(style), point_(style.mark == DecimalMark::Point ? '.' : ',')
    {
        constexpr std::array<std::array<std::string_view, 3>, 4> signs{
            {{}, {"£", "p", ""}, {"$", "¢", ""}, {"€", "c", " €"}}};
        const auto& [before, hundredths, after] = signs[static_cast<int>(style.unit.currency)];
        before_ = Sign(before);
        hundredths_ = Sign(hundredths);
        after_ = Sign(after);
    }

    struct Separator {
        int length = 0; ///< 0 if there is none, or if no amount starts after it.
        int lineEnds = 0;
    };

    template <bool IsMoney>
    Separator separatorAt(const char* at) const
    {
        Separator found{1, 1};
        if (at[0] != '\n') {
            int length = at[0] == ';' || at[0] == '\t' || (at[0] == ',' && style_.commasPart) ? 1 : 0;
            length += at[length] == ' ' ? 1 : 0;
            found = {length, 0};
            if (at[length] == '\n' || (at[length] == '\r' && at[length + 1] == '\n'))
                found = {length + (at[length] == '\r' ? 2 : 1), 1};
        }
        const char* next = at + found.length;
        if (!isDigitByte(*next)) {
            next += *next == '-' ? 1 : 0;
            next += IsMoney ? before_.at(next) : 0;
        }
        const bool allowed = found.lineEnds == 0 ? style_.withinLines : style_.acrossLines;
        return allowed && isDigitByte(*next) ? found : Separator{};
    }

    template <bool IsMoney>
    PlainRun read(QByteArrayView text, Amount* coins) const
    {
        PlainRun run;
        const char* at = text.data();
        for (Separator before = separatorAt<IsMoney>(at); before.length > 0 && at < text.end();) {
            const char* end = at + before.length;
            const bool negative = *end == '-';
            if (negative) // A branch, so that reading on need not wait for the test.
                ++end;
            const Amount size = takeSize<IsMoney>(end);
            // Another amount must follow, or what does might belong to this one.
            const Separator after = separatorAt<IsMoney>(end);
            if (size < 0 || after.length == 0 || end > text.end() || size >= limits::magnitude - run.magnitudes)
                break;
            const Amount coin = negative ? -size : size;
            coins[run.count++] = coin;
            run.total += coin;
            run.magnitudes += size;
            run.lineEnds += before.lineEnds;
            at = end;
            before = after;
        }
        run.bytes = at - text.data();
        return run;
    }

private:
    /// Moves past an amount that has no minus sign. Returns it in the row's unit, or -1 if it is not plain.
    template <bool IsMoney>
    Amount takeSize(const char*& at) const
    {
        const int before = IsMoney ? before_.at(at) : 0;
        at += before;
        Digits number = digitsAt(at);
        at += number.count;
        int places = style_.unit.decimals;
        if (*at == point_ && isDigitByte(at[1])) {
            const Digits fraction = eightDigitsAt(at + 1);
            at += 1 + fraction.count;
            number = {number.value * powersOfTen[fraction.count] + fraction.value, number.count + fraction.count};
            places -= fraction.count;
        }
        if (IsMoney && before == 0) {
            const int hundredths = hundredths_.at(at);
            const int sign = hundredths > 0 ? hundredths : after_.at(at);
            if (sign == 0)
                return -1;
            at += sign;
            places -= hundredths > 0 ? 2 : 0;
        }
        if (number.count + std::max(places, 0) > mostDigits)
            return -1;
        if (places >= 0)
            return static_cast<Amount>(number.value * powersOfTen[places]);
        return number.value % powersOfTen[-places] == 0 ? static_cast<Amount>(number.value / powersOfTen[-places])
                                                        : -1;
    }

    PlainStyle style_;
    char point_;
    Sign before_;
    Sign hundredths_;
    Sign after_;
};

} // namespace

qsizetype lastPlainBreak(QByteArrayView text, const PlainStyle& style)
{
    const PlainReader reader(style);
    const qsizetype last = text.size() - plainLookahead;
    for (qsizetype at = last; at > 0 && at > last - plainLookahead; --at) {
        const bool afterEntry = std::string_view(" \t\r\n,;").find(text[at - 1]) == std::string_view::npos;
        if (afterEntry && reader.separatorAt<true>(text.data() + at).length > 0)
            return at;
    }
    return 0;
}

PlainRun readPlain(QByteArrayView text, const PlainStyle& style, Amount* coins)
{
    const PlainReader reader(style);
    return style.unit.currency == Currency::None ? reader.read<false>(text, coins) : reader.read<true>(text, coins);
}

} // namespace ws
