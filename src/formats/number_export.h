#pragma once

#include "core/cancel_token.h"
#include "formats/files.h"
#include "stepping/range.h"

namespace ws {

// Both stream the whole range in constant memory.

/// One number a line.
void writeNumbers(const stepping::Range& range, const ByteSink& sink, const CancelToken& token);
/// Exactly how many bytes that gives.
stepping::Number listSize(const stepping::Range& range);

/// A sheet has one row more, for the heading.
constexpr int mostNumbersInWorkbook = (1 << 20) - 1;
/// A workbook (.xlsx) of indexes and numbers. The numbers are text there, because a spreadsheet would round one of
/// over 15 digits, and take base 36's "1e5" for 100000. Throws Refusal if a sheet can't hold so many rows.
void writeWorkbook(const stepping::Range& range, const ByteSink& sink, const CancelToken& token);

} // namespace ws
