#pragma once

namespace ws {

/// Marks text for lupdate where Qt can't be included. Whoever shows the text translates it in `context`.
constexpr const char* translatable([[maybe_unused]] const char* context, const char* text)
{
    return text;
}

} // namespace ws
