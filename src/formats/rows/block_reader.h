#pragma once

#include "core/cancel_token.h"
#include "formats/rows/coin_collector.h"
#include "formats/rows/text_source.h"

namespace ws {

/// Reads on through a source's bytes for as long as they are plain, and the collector takes them. Each thread reads
/// a block of its own and has the sink condense it; the blocks are then handed over in order. The bytes must start
/// at the end of an entry, and are left at one. Returns how many line ends were passed.
qint64 readPlainBlocks(TextSource& source, const PlainStyle& style, CoinCollector& collector, int threads,
                       const CancelToken& token);

} // namespace ws
