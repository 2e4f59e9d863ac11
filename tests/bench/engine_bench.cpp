#include "bench/measure.h"
#include "stepping/range.h"

using namespace ws;
using namespace ws::bench;

namespace {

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
    thousandDigits({}, "base 10");
    thousandDigits({36, 17, stepping::Rule::Match::AtMost}, "base 36");
    thousandDigits({.allDigits = true}, "all digits");
    thousandDigits({.wrap = true, .allDigits = true}, "and wrap");
} catch (const std::exception& failure) {
    std::puts(failure.what());
    return 1;
}
