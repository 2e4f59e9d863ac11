#pragma once

#include "formats/rows/entry_scanner.h"

#include <array>
#include <cstdlib>
#include <span>

#include "coins/size_limits.h"

namespace ws {

/// Receives a row as it is read.
class CoinSink {
public:
    virtual ~CoinSink() = default;
    virtual void append(std::span<const Amount> coins) = 0;
    /// An entry had more decimals than those before it: the coins so far must be multiplied by `factor`.
    virtual void scale(Amount factor) = 0;
};

/// Brings entries to one unit, holds them to the limits, and passes them on in batches.
class CoinCollector {
    Q_DECLARE_TR_FUNCTIONS(CoinCollector)

public:
    CoinCollector(CoinSink& sink, DecimalMark mark, int maxCoins) : sink_(sink), mark_(mark), maxCoins_(maxCoins) {}

    /// Throws Refusal.
    void add(const Entry& entry);

    /// Adds a whole number after the first coin. Returns false, and does nothing, where add() has more to do.
    bool tryAddWhole(Amount value)
    {
        if (!plainWholeNumbers_ || count_ == maxCoins_ || std::abs(value) >= limits::magnitude - magnitudes_)
            return false;
        store(value);
        return true;
    }

    int count() const { return count_; }
    /// Passes on the last batch. Refuses a row with no coins.
    Unit finish();

private:
    void store(Amount coin)
    {
        magnitudes_ += std::abs(coin);
        ++count_;
        batch_[waiting_++] = coin;
        if (waiting_ == std::ssize(batch_))
            flush();
    }

    void flush();
    QString currencyFault(const WrittenAmount& amount);

    CoinSink& sink_;
    DecimalMark mark_;
    int maxCoins_;
    Unit unit_;
    bool money_ = false;
    bool sawCents_ = false;
    bool plainWholeNumbers_ = false;
    int count_ = 0;
    int waiting_ = 0;
    Amount magnitudes_ = 0;
    std::array<Amount, 2048> batch_{};
};

} // namespace ws
