#include "coins/rules/rules.h"

#include "coins/rules/game_list.h"

namespace ws {

std::vector<Rules> Rules::all()
{
    std::vector<Rules> all;
    all.reserve(games::infos.size());
    for (int game = 0; game < std::ssize(games::infos); ++game)
        all.push_back({game, games::infos[game]->usualParameter});
    return all;
}

std::optional<Rules> Rules::named(std::string_view name)
{
    for (Rules rules : all()) {
        const int most = rules.info().mostParameter;
        for (rules.parameter = std::min(1, most); rules.parameter <= most; ++rules.parameter) {
            if (rules.name() == name)
                return rules;
        }
    }
    return std::nullopt;
}

const RulesInfo& Rules::info() const
{
    return *games::infos[game];
}

std::string Rules::name() const
{
    return std::string(info().name) + (parameter > 0 ? ':' + std::to_string(parameter) : "");
}

Stretch GameGraph::stretchOf(State state) const
{
    const int first = withGame(*this, [&](const auto& game) { return game.firstCoin(state); });
    return {first, first + state.coinsLeft};
}

int GameGraph::moveCount(State state) const
{
    return withGame(*this, [&](const auto& game) { return game.moveCount(state); });
}

std::vector<Move> GameGraph::moves(State state) const
{
    std::vector<Move> all(moveCount(state));
    for (int number = 0; number < std::ssize(all); ++number)
        all[number] = {number};
    return all;
}

Take GameGraph::take(State state, Move move) const
{
    return withGame(*this, [&](const auto& game) { return game.take(state, move); });
}

Stretch GameGraph::slotsBelow(State from, int coinsLeft) const
{
    if (coinsLeft == 0)
        return {0, 1};
    return withGame(*this, [&](const auto& game) { return game.slotsBelow(from, coinsLeft); });
}

int GameGraph::columnOf(State state) const
{
    return withGame(*this, [&](const auto& game) { return game.columnOf(state); });
}

std::optional<State> GameGraph::stateAt(int firstCoin, int column) const
{
    const State state = withGame(*this, [&](const auto& game) { return game.stateAt(firstCoin, column); });
    const bool exists = state.coinsLeft > 0 && slotsBelow(opening(), state.coinsLeft).contains(state.slot);
    return exists ? std::optional(state) : std::nullopt;
}

bool GameGraph::treeFits(State state) const
{
    if (state.coinsLeft > limits::wholeTreeDepth)
        return false;
    std::vector<State> unvisited{state};
    for (int nodes = 1; !unvisited.empty();) {
        const State node = unvisited.back();
        unvisited.pop_back();
        const int count = moveCount(node);
        nodes += count;
        if (nodes > limits::wholeTreeNodes)
            return false;
        for (int number = 0; number < count; ++number)
            unvisited.push_back(take(node, {number}).next);
    }
    return true;
}

int mostCoinsInWholeTree(Rules rules)
{
    GameGraph graph{rules, 1};
    while (graph.treeFits(graph.opening()))
        ++graph.coins;
    return graph.coins - 1;
}

} // namespace ws
