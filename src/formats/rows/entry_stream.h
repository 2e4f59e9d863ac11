#pragma once

#include "core/cancel_token.h"
#include "formats/rows/coin_collector.h"
#include "formats/rows/row_layout.h"
#include "formats/rows/text_source.h"

namespace ws {

/// The entries of a source from where its text now starts, held to one layout. What reads throws Refusal.
class EntryStream {
    Q_DECLARE_TR_FUNCTIONS(EntryStream)

public:
    EntryStream(TextSource& source, const RowLayout& layout, const ReadOptions& options, const CancelToken& token);

    /// Empty at the end of the text, and at the closing bracket. The entry is valid until the next call.
    std::optional<Entry> next();
    /// Gives the collector the coins that are left, or `count` of them if there are so many.
    void readCoins(CoinCollector& coins, std::optional<qint64> count = {});
    /// Refuses a row that ended without its closing bracket.
    void requireClosed() const;
    const EntryScanner& scanner() const { return scanner_; }

private:
    void readPlainPart(CoinCollector& coins);
    bool holdsCoin(const Entry& entry);
    bool fitsShape(const Entry& entry) const;
    void endRecord() const;

    TextSource& source_;
    const RowLayout& layout_;
    const ReadOptions& options_;
    const CancelToken& token_;
    EntryScanner scanner_;
    int chunks_ = 0;        ///< How often the source has been extended.
    int plainTryAt_ = 1;    ///< The number of chunks at which the plain reader is next tried.
    qint64 recordLine_ = 0; ///< In a table, the line being read, and the column after its last coin.
    int nextColumn_ = 0;
};

} // namespace ws
