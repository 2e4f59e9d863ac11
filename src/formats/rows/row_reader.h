#pragma once

// The one reader of rows, for typed text, pastes, files and pipes. docs/formats.md has its rules.
// Every function throws Refusal, or AmbiguousRow where the text has two readings or holds several games.

#include "coins/game/row.h"
#include "core/cancel_token.h"
#include "formats/rows/coin_collector.h"
#include "formats/rows/read_options.h"

class QIODevice;

namespace ws {

struct RowSummary {
    int count = 0;
    Amount total = 0;
    Unit unit;
};

/// Streams each wanted row into the sink, in constant memory, and then calls `finished`. Returns sentences on what
/// was taken and what was skipped; none if the text was only a row.
QString streamRows(QIODevice& device, CoinSink& sink, const std::function<void(const RowSummary&)>& finished,
                   const ReadOptions& options, const CancelToken& token = {});

struct ReadRows {
    std::vector<RowPtr> rows; ///< One, unless the options ask for all games.
    QString remarks;

    const RowPtr& row() const { return rows.front(); }
};

ReadRows readRows(QIODevice& device, const ReadOptions& options = {}, const CancelToken& token = {});
ReadRows readRows(QStringView text, const ReadOptions& options = {}, const CancelToken& token = {});

inline RowPtr readRow(QStringView text, const ReadOptions& options = {}, const CancelToken& token = {})
{
    return readRows(text, options, token).row();
}

} // namespace ws
