#include "bench/measure.h"
#include "bench/stack_method.h"
#include "coins/solver.h"
#include "stepping/range.h"
#include "support/row_shapes.h"

using namespace ws;
using namespace ws::bench;

namespace {

Amount baselineMargin(std::span<const Amount> coins)
{
    StackMethod method;
    method.reserve(coins.size());
    for (const Amount coin : coins)
        method.push(coin);
    return method.margin();
}

void solveInMemory(std::string_view shape, int count, const char* title)
{
    const std::vector<Amount> coins = test::shapedCoins(shape, count, unseenSeed());
    Amount ours = 0;
    Amount theirs = 1;
    const double baseline = timed(11, [&] { theirs = baselineMargin(coins); });
    const double time = timed(11, [&] {
        Valley valley;
        valley.append(coins);
        ours = valley.margin();
    });
    require(ours == theirs, "The margins differ.");
    report(title, shape, time, baseline);
}

void laterPositions(std::string_view shape)
{
    constexpr int count = 1'000'000;
    constexpr int positions = 50;
    const RowPtr row = makeRow(test::shapedCoins(shape, count, unseenSeed()));
    Solver solver(row);
    Random random(unseenSeed());
    double ours = 0;
    double baseline = 0;
    for (int trial = 0; trial < positions; ++trial) {
        Line line(random.between(0, count / 10), End::Left);
        line.resize(line.size() + random.between(0, count / 10), End::Right);
        const Position position = Position::start(*row).after(*row, line);
        Amount value = 0;
        Amount margin = 0;
        ours += timed(1, [&] { value = solver.moveValues(position).best(); });
        baseline += timed(1, [&] { margin = baselineMargin(row->coins(position.stretch)); });
        require(value == position.valueGiven(margin), "The values differ.");
    }
    report("A later position of 10^6 coins", shape, ours / positions, baseline / positions);
}

void thousandDigits(stepping::Rule rule, const char* shape)
{
    const stepping::Number high = stepping::largestBound() - unseenSeed();
    std::optional<stepping::Range> range;
    report("Count at 1,000 digits", shape, timed(5, [&] { range.emplace(rule, 1, high); }));
    const stepping::Number index = range->count() / 3;
    stepping::Digits digits;
    report("N-th at 1,000 digits, once counted", shape, timed(5, [&] { digits = range->at(index); }));
    require(range->indexFrom(stepping::fromDigits(digits, rule.base)) == index, "The index differs.");
}

} // namespace

int main()
try {
    for (const std::string_view shape : test::rowShapes)
        solveInMemory(shape, 10'000, "Solve 10^4 coins in memory");
    for (const std::string_view shape : test::rowShapes)
        solveInMemory(shape, 10'000'000, "Solve 10^7 coins in memory");
    for (const std::string_view shape : test::rowShapes)
        laterPositions(shape);
    thousandDigits({}, "base 10");
    thousandDigits({36, 17, true}, "base 36");
} catch (const std::exception& failure) {
    std::puts(failure.what());
    return 1;
}
