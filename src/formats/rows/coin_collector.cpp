#include "formats/rows/coin_collector.h"

#include "coins/game/size_limits.h"
#include "formats/refusal.h"
#include "formats/rows/heading.h"

namespace ws {

void CoinCollector::add(const Entry& entry)
{
    const auto refuse = [&](const QString& cause) {
        throw Refusal(tr("Line %1: %2 %3").arg(QString::number(entry.line), quoted(entry.text), cause));
    };
    const auto refuseSize = [&] {
        refuse(tr("is too large: the limit for a row is 2^62 of its smallest unit, signs aside."));
    };

    const WrittenAmount amount = parseAmount(entry.text, mark_);
    using enum WrittenAmount::Fault;
    switch (amount.fault) {
    case None: break;
    case Unreadable:
        refuseIfTotal(entry);
        if (entry.text.contains(QChar::Null))
            throw Refusal(tr("This is not plain text. Please save it as UTF-8."));
        if (hasUnknownCurrency(entry.text))
            refuse(tr("is in a currency that Winning Steps doesn't know. Use £, $ or €, or plain numbers."));
        refuse(isAmount(entry.text) ? tr("has another decimal mark than the rest of the row.")
                                    : tr("is not an amount."));
        break;
    case TooLong:
        refuse(tr("is past the limit of %1 characters for an amount.").arg(limits::amountCharacters));
        break;
    case TooManyDecimals: refuse(tr("is past the limit of %1 decimals.").arg(limits::decimals)); break;
    case TooLarge: refuseSize();
    }
    if (count_ == maxCoins_)
        throw Refusal(tr("The row is past the limit of %1 coins.").arg(grouped(maxCoins_)));
    if (const QString fault = currencyFault(amount); !fault.isNull())
        refuse(fault);

    if (amount.decimals > unit_.decimals) {
        const Amount factor = powerOfTen(amount.decimals - unit_.decimals);
        if (magnitudes_ > (limits::magnitude - 1) / factor)
            refuseSize();
        flush();
        sink_.scale(factor);
        magnitudes_ *= factor;
        total_ *= factor;
        unit_.decimals = amount.decimals;
    }
    const Amount factor = powerOfTen(unit_.decimals - amount.decimals);
    if (std::abs(amount.digits) > (limits::magnitude - 1 - magnitudes_) / factor)
        refuseSize();
    batch_.push_back(amount.digits * factor);
    ++count_;
    total_ += batch_.back();
    magnitudes_ += std::abs(batch_.back());
    if (constexpr std::size_t batchSize = 2048; batch_.size() == batchSize)
        flush();
}

std::optional<Unit> CoinCollector::settledUnit() const
{
    return count_ > 0 && money_ == (unit_.currency != Currency::None) ? std::optional(unit_) : std::nullopt;
}

bool CoinCollector::tryAdd(const PlainRun& run, std::span<const Amount> coins)
{
    if (run.count > maxCoins_ - count_ || run.count >= expected_ - count_ ||
        run.magnitudes >= limits::magnitude - magnitudes_)
        return false;
    flush();
    sink_.append(coins);
    count_ += run.count;
    total_ += run.total;
    magnitudes_ += run.magnitudes;
    return true;
}

/// Takes note of an entry's currency. Returns why it doesn't fit the row, or a null string.
QString CoinCollector::currencyFault(const WrittenAmount& amount)
{
    if (count_ == 0) {
        money_ = amount.isMoney();
        unit_.decimals = money_ ? 2 : 0;
    }
    if (amount.isMoney() != money_)
        return money_ ? tr("has no currency unit, but the coins before it have.")
                      : tr("has a currency unit, but the numbers before it have none.");
    if (unit_.currency == Currency::None)
        unit_.currency = amount.currency;
    sawCents_ |= amount.anyCents;
    const bool differs = amount.currency != Currency::None && amount.currency != unit_.currency;
    if (differs || (sawCents_ && unit_.currency == Currency::Pound))
        return tr("is in another currency than the coins before it.");
    return {};
}

void CoinCollector::flush()
{
    sink_.append(batch_);
    batch_.clear();
}

Unit CoinCollector::finish()
{
    if (count_ == 0)
        throw Refusal(tr("The row is empty: there are no coins in it."));
    flush();
    if (money_ && unit_.currency == Currency::None)
        unit_.currency = Currency::Dollar;
    return unit_;
}

} // namespace ws
