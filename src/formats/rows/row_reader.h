#pragma once

// The one reader of rows, for typed text, pastes, files and pipes. docs/formats.md has its rules.
// Every function throws Refusal, or AmbiguousRow where the text has two readings.

#include "coins/row.h"
#include "core/cancel_token.h"
#include "formats/rows/coin_collector.h"
#include "formats/rows/read_options.h"

class QIODevice;

namespace ws {

struct RowSummary {
    int count = 0;
    Unit unit;
    QString heading; ///< What was skipped above the row.
};

/// Streams the coins into a sink, in constant memory.
RowSummary streamRow(QIODevice& device, CoinSink& sink, const ReadOptions& options, const CancelToken& token = {});

struct ReadRow {
    RowPtr row;
    QString heading;
};

ReadRow readRow(QIODevice& device, const ReadOptions& options = {}, const CancelToken& token = {});
ReadRow readRow(QStringView text, const ReadOptions& options = {}, const CancelToken& token = {});

} // namespace ws
