#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ws::stepping {

/// What makes a stepping number.
struct Rule {
    static constexpr int minBase = 2;
    static constexpr int maxBase = 36;

    enum class Match : std::uint8_t { Exactly, AtMost, AtLeast };

    int base = 10;
    int step = 1;
    Match match = Match::Exactly; ///< How the distance between neighbours compares with the step.
    bool wrap = false;            ///< Distance goes round the dial, so that the highest digit is next to 0.
    bool allDigits = false;       ///< Every digit of the base must appear.

    int distance(int digit, int next) const;
    bool allows(int digit, int next) const;

    /// The place of the first digit that the one after it may not follow, if any.
    std::optional<int> firstBreak(std::string_view digits) const;
    /// The lowest digit that must appear and doesn't, if any.
    std::optional<int> firstMissing(std::string_view digits) const;
    bool admits(std::string_view digits) const { return !firstBreak(digits) && !firstMissing(digits); }

    bool operator==(const Rule&) const = default;
};

} // namespace ws::stepping
