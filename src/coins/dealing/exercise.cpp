#include "coins/dealing/exercise.h"

#include "coins/analysis/search_trace.h"

#include <numeric>

namespace ws {

int mostCoinsWithLeaves(Rules rules, int leaves)
{
    constexpr int mostCoins = 12; // A game with one move a turn has one leaf at any length.
    const auto leavesOf = [rules](int count) {
        const RowPtr row = makeRow(std::vector<Amount>(count), {}, rules);
        return SearchTree(row, Position::start(*row))[0].leaves;
    };
    int count = 1;
    while (count < mostCoins && leavesOf(count + 1) <= leaves)
        ++count;
    return count;
}

RowPtr dealExercise(Rules rules, int count, Seed seed)
{
    constexpr int mostTries = 400;
    std::vector<Amount> numbers(count + 8);
    std::iota(numbers.begin(), numbers.end(), 1);
    Random random(seed);
    for (int tries = 1;; ++tries) {
        if (tries ==
            mostTries / 2) // Where a move can take several coins, a short row has cuts only if some are losses.
            std::iota(numbers.begin(), numbers.end(), -4);
        random.shuffle(numbers);
        RowPtr row = makeRow({numbers.begin(), numbers.begin() + count}, {}, rules);
        // Lookups depend only on the count, so it is the cuts that have to be looked for.
        const SearchTrace pruned(std::make_shared<SearchTree>(row, Position::start(*row)), SearchMethod::AlphaBeta);
        if (pruned.count(SearchStep::Kind::Cut) > 0 || tries == mostTries)
            return row;
    }
}

} // namespace ws
