#pragma once

#include "core/cancel_token.h"
#include "formats/files.h"
#include "stepping/range.h"

namespace ws {

enum class ListFormat : std::uint8_t {
    Text, ///< One number a line.
    Csv,  ///< A header, then the index and the number on each line.
};

/// Streams the whole range in constant memory.
void writeNumbers(const stepping::Range& range, ListFormat format, const ByteSink& sink, const CancelToken& token);

/// Exactly how many bytes writeNumbers() gives.
stepping::Number listSize(const stepping::Range& range, ListFormat format);

} // namespace ws
