#pragma once

#include "coins/rules/ends.h"

namespace ws::games {

/// The classic moves, with the goal turned round.
struct Least : Ends {
    static constexpr RulesInfo info{.name = "least",
                                    .title = translatable("Rules", "Least"),
                                    .rule =
                                        translatable("Rules", "Take a coin from either end. The lower total wins."),
                                    .notation = Ends::info.notation,
                                    .lowerWins = true};
};

} // namespace ws::games
