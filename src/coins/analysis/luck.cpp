#include "coins/analysis/luck.h"

namespace ws {
namespace {

/// Fewer games for longer rows, so that the wait stays in seconds.
int sampleSize(int coins)
{
    return std::clamp(1'000'000 / coins / 100 * 100, 100, 20'000);
}

double distinctOrders(std::span<const Amount> sorted)
{
    double orders = 1;
    int repeats = 0;
    for (int i = 0; i < std::ssize(sorted); ++i) {
        repeats = i > 0 && sorted[i] == sorted[i - 1] ? repeats + 1 : 1;
        orders = orders * (i + 1) / repeats;
    }
    return orders;
}

/// Exact at any size, as neither a sum nor a double would be.
Amount meanOf(std::span<const Amount> sorted)
{
    const auto count = std::ssize(sorted);
    Amount mean = sorted.front();
    Amount remainders = 0;
    for (const Amount value : sorted) {
        mean += (value - sorted.front()) / count;
        remainders += (value - sorted.front()) % count;
    }
    return mean + (remainders + count / 2) / count;
}

} // namespace

Luck measureLuck(const Row& row, Seats seats, PlayOptions options, const CancelToken& token)
{
    const Match match{seats, options, Position::start(row)};
    const auto play = [&](const std::vector<Amount>& coins) {
        return Engine(makeRow(coins, row.unit(), row.rules()), token).finalTotal(match, token);
    };

    std::vector<Amount> coins(row.coins().begin(), row.coins().end());
    Luck luck{.values = {}, .sampled = row.size() > Luck::mostCoinsUnsampled, .dealt = play(coins)};
    std::ranges::sort(coins);
    const double games = luck.sampled ? sampleSize(row.size()) : distinctOrders(coins);
    Random random(options.seed);
    for (int game = 0; game < games; ++game) {
        token.advance(game, games);
        if (luck.sampled)
            random.shuffle(coins);
        else
            std::ranges::next_permutation(coins);
        const Amount value = play(coins);
        luck.values.push_back(value);
        ++luck.outcomes[static_cast<int>(outcomeFor(Player::First, row, value))];
    }
    std::ranges::sort(luck.values);
    luck.mean = meanOf(luck.values);
    return luck;
}

} // namespace ws
