#include "coins/solving/solver.h"

#include "coins/rules/game_list.h"
#include "coins/solving/state_table.h"

namespace ws {
namespace {

class TableSolver : public FastSolver {
public:
    TableSolver(const RowPtr& row, const CancelToken& token)
        : FastSolver(*row), table_(row, row->graph().opening(), token)
    {
    }

    Amount collects(State state) override { return table_.collects(state); }

private:
    StateTable table_;
};

} // namespace

std::unique_ptr<StreamSolver> StreamSolver::create(Rules rules)
{
    return withGame({rules}, [&](const auto& game) -> std::unique_ptr<StreamSolver> {
        if constexpr (requires { game.stream(rules); })
            return game.stream(rules);
        else
            return nullptr;
    });
}

MoveValues::MoveValues(Rules rules, Player mover, std::vector<Amount> values)
    : mover_(mover), values_(std::move(values)),
      best_(maximises(rules, mover) ? std::ranges::max(values_) : std::ranges::min(values_))
{
}

std::vector<Move> MoveValues::bestMoves() const
{
    std::vector<Move> moves;
    for (int number = 0; number < std::ssize(values_); ++number) {
        if (isBest({number}))
            moves.push_back({number});
    }
    return moves;
}

Move MoveValues::preferred() const
{
    const bool fromLeft = mover_ == Player::First;
    Move move{fromLeft ? 0 : static_cast<int>(values_.size()) - 1};
    while (!isBest(move))
        move.number += fromLeft ? 1 : -1;
    return move;
}

Solver::Solver(RowPtr row, const CancelToken& token) : row_(std::move(row))
{
    method_ = withGame(row_->graph(), [&](const auto& game) -> std::unique_ptr<FastSolver> {
        if constexpr (requires { game.solver(*row_, token); })
            return game.solver(*row_, token);
        else
            return std::make_unique<TableSolver>(row_, token);
    });
}

MoveValues Solver::moveValues(const Position& position)
{
    std::vector<Amount> values = method_->collectsByMove(position.state);
    for (Amount& value : values)
        value = position.valueGiven(*row_, value);
    return {row_->rules(), position.mover(), std::move(values)};
}

Amount Solver::value(const Position& position)
{
    return position.valueGiven(*row_, method_->collects(position.state));
}

Line Solver::bestLine()
{
    Line line;
    const GameGraph& graph = row_->graph();
    State state = graph.opening();
    const auto play = [&](Move move) {
        line.push_back(move);
        state = graph.take(state, move).next;
    };
    const auto isLong = [&] { return state.coinsLeft > limits::wholeGameCoins; };
    while (state.coinsLeft > 0) {
        const Line quick = isLong() ? method_->bestLine(state) : Line();
        for (auto move = quick.begin(); move != quick.end() && isLong(); ++move)
            play(*move);
        // The totals so far change no choice.
        play(moveValues({.state = state, .stretch = graph.stretchOf(state), .moves = static_cast<int>(line.size())})
                 .preferred());
    }
    return line;
}

} // namespace ws
