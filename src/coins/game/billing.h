#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ws {

/// The foresight that it takes to win a deal.
enum class Grade : std::uint8_t { Easy, Medium, Hard };

/// What a game was offered to the player as.
struct Billing {
    bool dealt = false;           ///< It is there to be played, and not studied.
    std::optional<Grade> grade{}; ///< Empty for a plain deal.
    std::string puzzle{};         ///< Its name, if it is one.
    bool aided = false;           ///< The puzzle's player has had a hint, or seen its answers.

    bool operator==(const Billing&) const = default;
};

} // namespace ws
