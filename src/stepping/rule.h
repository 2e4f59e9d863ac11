#pragma once

#include <cstdlib>
#include <optional>
#include <string_view>

namespace ws::stepping {

/// Which digits may stand side by side.
struct Rule {
    static constexpr int minBase = 2;
    static constexpr int maxBase = 36;

    int base = 10;
    int step = 1;
    bool atMost = false;

    bool allows(int digit, int next) const
    {
        const int difference = std::abs(digit - next);
        return atMost ? difference <= step : difference == step;
    }

    /// The place of the first digit that the one after it may not follow, if any.
    std::optional<int> firstBreak(std::string_view digits) const;

    bool operator==(const Rule&) const = default;
};

} // namespace ws::stepping
