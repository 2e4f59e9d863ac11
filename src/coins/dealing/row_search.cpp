#include "coins/dealing/row_search.h"

#include "coins/dealing/deal.h"
#include "coins/strategies/engine.h"

namespace ws {
namespace {

bool winsForFirst(const Row& row, Amount value)
{
    return outcomeFor(Player::First, row, value) == Outcome::Win;
}

/// Player 1's total from playing this way against perfect play.
Amount totalAgainstPerfect(Engine& engine, Seat seat, End tie = End::Right)
{
    return engine.finalTotal({.seats = {{seat, Seat::of(strategies::perfect)}},
                              .options = {.greedyTie = tie},
                              .position = Position::start(engine.solver().row())});
}

bool losesHoweverItBreaksTies(Engine& engine, Seat seat)
{
    return std::ranges::all_of(std::array{End::Left, End::Right}, [&](End tie) {
        const Amount total = totalAgainstPerfect(engine, seat, tie);
        return outcomeFor(Player::First, engine.solver().row(), total) == Outcome::Loss;
    });
}

bool onlyOneLineWins(Solver& solver)
{
    const Row& row = solver.row();
    for (Position position = Position::start(row); position.stretch.size() > 1;) {
        const MoveValues values = solver.moveValues(position);
        const auto wins = [&](Move move) { return winsForFirst(row, values[move]); };
        if (position.mover() == Player::First && std::ranges::count_if(position.choices(row), wins) > 1)
            return false;
        position = position.after(row, values.preferred());
    }
    return true;
}

bool shows(Curiosity curiosity, Engine& engine)
{
    const Row& row = engine.solver().row();
    const MoveValues values = engine.solver().moveValues(Position::start(row));
    switch (curiosity) {
    case Curiosity::GreedyLoses:
        return winsForFirst(row, values.best()) && losesHoweverItBreaksTies(engine, Seat::of(strategies::greedy));
    case Curiosity::ParityLeavesMoney: {
        const Amount total = totalAgainstPerfect(engine, Seat::of(strategies::parity));
        return winsForFirst(row, total) && total < values.best();
    }
    case Curiosity::SecondPlayerWins: return outcomeFor(Player::Second, row, values.best()) == Outcome::Win;
    case Curiosity::SmallerEndIsBest:
        return std::ranges::none_of(std::array{End::Left, End::Right}, [&](End tie) {
            return values.isBest(greedyMove(row.graph(), row, row.rules().sense(), row.graph().opening(), tie));
        });
    }
    return false;
}

template <class Test>
RowPtr dealUntil(Deal recipe, const CancelToken& token, Test passes)
{
    for (Random seeds(recipe.seed);;) {
        token.check();
        recipe.seed = seeds.next();
        if (Engine engine(deal(recipe)); passes(engine))
            return engine.solver().sharedRow();
    }
}

} // namespace

RowPtr findPuzzle(Grade grade, Seed seed, const CancelToken& token)
{
    constexpr std::array fewestCoins{4, 7, 9};
    const int count = fewestCoins[static_cast<int>(grade)] + 2 * static_cast<int>(seed % 2);
    return dealUntil(
        {Currency::None, count, seed, 1, grade == Grade::Easy ? 12 : 20}, token, [grade](Engine& engine) {
            return shows(Curiosity::GreedyLoses, engine) &&
                   (grade == Grade::Easy || onlyOneLineWins(engine.solver())) &&
                   (grade != Grade::Hard || losesHoweverItBreaksTies(engine, {&strategies::lookahead, 4}));
        });
}

RowPtr findExample(Curiosity curiosity, Seed seed, const CancelToken& token)
{
    constexpr std::array coinCounts{4, 6, 5, 4};
    return dealUntil({Currency::None, coinCounts[static_cast<int>(curiosity)], seed}, token,
                     [curiosity](Engine& engine) { return shows(curiosity, engine); });
}

} // namespace ws
