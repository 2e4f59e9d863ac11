#pragma once

// A game is a struct like games::Ends, in a file of its own, and a line in the list below. It may have a `solver`,
// without which it is solved by its table, and a `stream`, without which `solve` stores its row.

#include "coins/rules/doubling.h"
#include "coins/rules/ends.h"
#include "coins/rules/front.h"
#include "coins/rules/least.h"
#include "coins/rules/ring.h"

#include <array>
#include <tuple>
#include <utility>

namespace ws {
namespace games {

using List = std::tuple< //
    Ends,                //
    Least,               //
    Ring,                //
    Front,               //
    Doubling>;

inline constexpr auto infos = std::apply([](auto... game) { return std::array{&game.info...}; }, List());

} // namespace games

/// Calls `use` with the game's own type, so that a loop over millions of states is compiled for each game.
template <std::size_t Index = 0, class Use>
auto withGame(const GameGraph& graph, Use&& use)
{
    if constexpr (Index + 1 < games::infos.size()) {
        if (graph.rules.game != Index)
            return withGame<Index + 1>(graph, std::forward<Use>(use));
    }
    std::tuple_element_t<Index, games::List> game;
    game.coins = graph.coins;
    game.parameter = graph.rules.parameter;
    return use(std::as_const(game));
}

} // namespace ws
