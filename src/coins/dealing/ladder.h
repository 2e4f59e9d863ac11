#pragma once

#include "coins/dealing/graded_deal.h"

namespace ws {

/// One puzzle of the ladder. Each game has levelsPerGame of them, and then goes on without end.
struct Level {
    static constexpr int levelsPerGame = 6;

    struct Dealt : GradedDeal {
        Player seat = Player::First;
    };

    Rules rules;
    int number = 1;

    /// Reads name().
    static std::optional<Level> named(std::string_view name);
    /// "ring-3"
    std::string name() const;
    /// After a game's last level comes the next game's first, and after the last game's, the endless ones.
    Level next() const;
    DealWish wish() const;
    /// In some games one seat can hardly ever win, and then the player gets the other.
    Dealt deal(const CancelToken& token = {}) const;
};

} // namespace ws
