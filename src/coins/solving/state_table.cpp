#include "coins/solving/state_table.h"

#include "coins/rules/game_list.h"

namespace ws {

StateTable::StateTable(RowPtr row, State top, const CancelToken& token)
    : row_(std::move(row)), top_(top), origins_(top.coinsLeft + 1)
{
    const GameGraph& graph = row_->graph();
    rows_ = graph.rules.info().circular ? row_->whole() : graph.stretchOf(top);
    columns_ = {graph.columnOf(top), graph.columnOf(top) + 1};
    withGame(graph, [&](const auto& game) {
        int size = 1;
        for (int left = 1; left <= top.coinsLeft; ++left) {
            const Stretch slots = game.slotsBelow(top, left);
            origins_[left] = size - slots.begin;
            size += slots.size();
            columns_ = {std::min(columns_.begin, game.columnOf({left, slots.begin})),
                        std::max(columns_.end, game.columnOf({left, slots.end - 1}) + 1)};
        }
        cells_.resize(size);

        for (int left = 1; left <= top.coinsLeft; ++left) {
            token.advance(left, top.coinsLeft);
            const Stretch slots = game.slotsBelow(top, left);
            for (State state{left, slots.begin}; state.slot < slots.end; ++state.slot) {
                // The mover gets whatever the opponent doesn't.
                Amount opponent = collects(game.take(state, {}).next);
                for (int number = 1; number < game.moveCount(state); ++number) {
                    const Amount other = collects(game.take(state, {number}).next);
                    opponent = game.info.lowerWins ? std::max(opponent, other) : std::min(opponent, other);
                }
                const int first = game.firstCoin(state);
                cells_[indexOf(state)] = row_->sum({first, first + left}) - opponent;
            }
        }
    });
    const auto [lowest, highest] = std::ranges::minmax(std::span(cells_).subspan(1));
    lowest_ = lowest;
    highest_ = highest;
}

bool StateTable::holds(State state) const
{
    return state.coinsLeft > 0 && state.coinsLeft <= top_.coinsLeft &&
           row_->graph().slotsBelow(top_, state.coinsLeft).contains(state.slot);
}

Amount StateTable::collects(State state, Move move) const
{
    const GameGraph& graph = row_->graph();
    return row_->sum(graph.stretchOf(state)) - collects(graph.take(state, move).next);
}

State StateTable::filledAt(int order) const
{
    for (int left = 1;; ++left) {
        const State state{left, order + 1 - origins_[left]};
        if (holds(state))
            return state;
    }
}

std::optional<State> StateTable::stateAt(int row, int column) const
{
    const std::optional<State> state = row_->graph().stateAt(rows_.begin + row, columns_.begin + column);
    return state && holds(*state) ? state : std::nullopt;
}

std::pair<int, int> StateTable::cellOf(State state) const
{
    const GameGraph& graph = row_->graph();
    return {graph.stretchOf(state).begin - rows_.begin, graph.columnOf(state) - columns_.begin};
}

} // namespace ws
