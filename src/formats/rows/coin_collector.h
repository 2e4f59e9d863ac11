#pragma once

#include "formats/rows/entry_scanner.h"
#include "formats/rows/plain_text.h"

#include <span>

namespace ws {

/// Receives a row as it is read.
class CoinSink {
public:
    virtual ~CoinSink() = default;
    virtual void append(std::span<const Amount> coins) = 0;
    /// An entry had more decimals than those before it: the coins so far must be multiplied by `factor`.
    virtual void scale(Amount factor) = 0;
    /// Rewrites some coins as others, perhaps fewer, that will do as well for append(). Any thread may call it.
    virtual std::span<const Amount> condense(std::span<Amount> coins) const noexcept { return coins; }
};

/// Brings entries to one unit, holds them to the limits, and passes them on in batches.
class CoinCollector {
    Q_DECLARE_TR_FUNCTIONS(CoinCollector)

public:
    CoinCollector(CoinSink& sink, DecimalMark mark, int maxCoins) : sink_(sink), mark_(mark), maxCoins_(maxCoins) {}

    /// Throws Refusal.
    void add(const Entry& entry);

    /// The unit that readPlain() can use; empty until the entries have settled it.
    std::optional<Unit> settledUnit() const;
    std::span<const Amount> condense(std::span<Amount> coins) const { return sink_.condense(coins); }
    /// Adds a run whose coins have been condensed. Returns false, and does nothing, if it would pass a limit.
    bool tryAdd(const PlainRun& run, std::span<const Amount> coins);
    /// The row ends after this many coins. tryAdd() leaves the last of them to add().
    void expect(qint64 count) { expected_ = count; }

    int count() const { return count_; }
    Amount total() const { return total_; }
    /// Passes on the last batch. Refuses a row with no coins.
    Unit finish();

private:
    void flush();
    QString currencyFault(const WrittenAmount& amount);

    CoinSink& sink_;
    DecimalMark mark_;
    int maxCoins_;
    Unit unit_;
    bool money_ = false;
    bool sawCents_ = false;
    qint64 expected_ = std::numeric_limits<qint64>::max();
    int count_ = 0;
    Amount total_ = 0;
    Amount magnitudes_ = 0;
    std::vector<Amount> batch_;
};

} // namespace ws
