#include "coins/dealing/deal.h"

#include <algorithm>
#include <array>
#include <functional>

namespace ws {

std::span<const Amount> denominations(Currency currency)
{
    static constexpr std::array<Amount, 8> poundsAndEuros{1, 2, 5, 10, 20, 50, 100, 200};
    static constexpr std::array<Amount, 6> dollars{1, 5, 10, 25, 50, 100};
    if (currency == Currency::None)
        return {};
    if (currency == Currency::Dollar)
        return dollars;
    return poundsAndEuros;
}

RowPtr deal(const Deal& recipe)
{
    Random random(recipe.seed);
    std::vector<Amount> coins;
    if (recipe.currency == Currency::None) {
        coins.resize(recipe.count);
        for (Amount& coin : coins)
            coin = random.between(std::min(recipe.low, recipe.high), std::max(recipe.low, recipe.high));
        return makeRow(std::move(coins));
    }
    const auto set = denominations(recipe.currency);
    while (std::ssize(coins) < recipe.count) {
        coins.insert(coins.end(), set.begin(), set.end());
        random.shuffle(std::span(coins).last(set.size()));
    }
    coins.resize(recipe.count);
    random.shuffle(coins);
    return makeRow(std::move(coins), {recipe.currency, 2});
}

RowPtr shuffled(const Row& row, Seed seed)
{
    std::vector<Amount> coins(row.coins().begin(), row.coins().end());
    const bool varied = std::ranges::adjacent_find(coins, std::not_equal_to()) != coins.end();
    for (Random random(seed); varied && std::ranges::equal(coins, row.coins());)
        random.shuffle(coins);
    return makeRow(std::move(coins), row.unit(), row.rules());
}

} // namespace ws
