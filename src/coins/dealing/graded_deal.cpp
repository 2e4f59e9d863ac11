#include "coins/dealing/graded_deal.h"

#include "coins/strategies/engine.h"

#include <cstdlib>

namespace ws {
namespace {

constexpr std::array bothEnds{End::Left, End::Right};

/// Tries ways of playing one seat against Perfect.
class Trial {
public:
    Trial(const RowPtr& row, Player seat) : engine_(row), row_(*row), seat_(seat) {}

    bool bestPlayWins() { return wins(engine_.solver().value(Position::start(row_))); }

    bool winsFrom(End end)
    {
        Position at = Position::start(row_);
        while (!at.over())
            at = at.after(row_,
                          at.mover() == seat_ ? at.moveAt(row_, end) : engine_.solver().moveValues(at).preferred());
        return wins(at.totals[Player::First]);
    }

    /// For how many of the two ways of breaking ties.
    std::ptrdiff_t winsAs(Seat strategy)
    {
        Match match{{{Seat::of(strategies::perfect), Seat::of(strategies::perfect)}}, {}, Position::start(row_)};
        match.seats[seat_] = strategy;
        if (blockedSeat(row_, match.seats, match.position))
            return 0;
        return std::ranges::count_if(bothEnds, [&](End tie) {
            match.options.greedyTie = tie;
            return wins(engine_.finalTotal(match, token_));
        });
    }

private:
    bool wins(Amount value) const { return outcomeFor(seat_, row_, value) == Outcome::Win; }

    Engine engine_;
    const Row& row_;
    Player seat_;
    CancelToken token_;
};

RowPtr draw(const DealWish& wish, int count, Random& random)
{
    const Deal& recipe = wish.coins;
    const auto set = denominations(recipe.currency);
    const auto [low, high] = std::minmax(recipe.low, recipe.high);
    std::vector<Amount> coins(count);
    for (Amount& coin : coins)
        coin = set.empty() ? random.between(low, high) : set[random.between(0, std::ssize(set) - 1)];
    return makeRow(std::move(coins), {recipe.currency, set.empty() ? 0 : 2}, wish.rules);
}

} // namespace

std::optional<Grade> gradeOf(const RowPtr& row, Player seat)
{
    Trial trial(row, seat);
    if (!trial.bestPlayWins() || trial.winsAs(Seat::of(strategies::greedy)) > 0 || trial.winsFrom(End::Left) ||
        trial.winsFrom(End::Right))
        return std::nullopt;
    // A row that a lookahead wins only by the luck of a tie has no clear grade.
    for (const auto& [depth, grade] : {std::pair(2, Grade::Easy), {4, Grade::Medium}}) {
        if (const auto wins = trial.winsAs({&strategies::lookahead, depth}); wins > 0)
            return wins == std::ssize(bothEnds) ? std::optional(grade) : std::nullopt;
    }
    return trial.winsAs(Seat::of(strategies::parity)) > 0 ? std::nullopt : std::optional(Grade::Hard);
}

GradedDeal dealGraded(const DealWish& wish, const CancelToken& token)
{
    constexpr std::array usualCounts{7, 9, 11};
    constexpr int usualPlainCount = 8;
    constexpr std::int64_t mostWork = 700'000; // A row costs about the square of its count.
    GradedDeal nearest;
    if (wish.grade) {
        const int fewest = wish.coins.count > 0 ? wish.coins.count : usualCounts[static_cast<int>(*wish.grade)];
        const auto distance = [&](Grade grade) {
            return std::abs(static_cast<int>(grade) - static_cast<int>(*wish.grade));
        };
        const std::int64_t tries = mostWork / std::max<std::int64_t>(std::int64_t{fewest} * fewest, 100);
        Random random(wish.coins.seed);
        for (std::int64_t tried = 0; tried < tries && nearest.grade != wish.grade; ++tried) {
            token.check();
            // Some seats can win only odd rows, and some hardly any.
            const RowPtr row =
                draw(wish, wish.coins.count > 0 ? fewest : fewest + static_cast<int>(tried % 2), random);
            if (const auto grade = gradeOf(row, wish.seat);
                grade && (!nearest.grade || distance(*grade) < distance(*nearest.grade)))
                nearest = {row, grade};
        }
    }
    if (nearest.row)
        return nearest;
    Deal plain = wish.coins;
    plain.count = plain.count > 0 ? plain.count : usualPlainCount;
    return {withRules(deal(plain), wish.rules), std::nullopt};
}

} // namespace ws
