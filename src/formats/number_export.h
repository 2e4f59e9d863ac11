#pragma once

#include "core/cancel_token.h"
#include "formats/files.h"
#include "stepping/range.h"

namespace ws {

/// One number a line, streamed in constant memory.
void writeNumbers(const stepping::Range& range, const ByteSink& sink, const CancelToken& token);
/// Exactly how many bytes that gives. Throws Refusal past 1 TiB.
qint64 exportedSize(const stepping::Range& range);

/// The numbers between two indexes, one a line, for the clipboard. Throws Refusal past 16 MiB.
QString copiedNumbers(const stepping::Range& range, const stepping::Number& first, const stepping::Number& last,
                      const CancelToken& token);

/// A sheet has one row more, for the heading.
constexpr int mostNumbersInWorkbook = (1 << 20) - 1;
/// A workbook (.xlsx) of indexes and numbers. The numbers are text there, because a spreadsheet would round one of
/// over 15 digits, and take base 36's "1e5" for 100000. Throws Refusal if a sheet can't hold so many rows.
void writeWorkbook(const stepping::Range& range, const ByteSink& sink, const CancelToken& token);

} // namespace ws
