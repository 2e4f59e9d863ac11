#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string_view>
#include <vector>

namespace ws::bench {

/// The median of several runs, in milliseconds.
template <class Work>
double timed(int runs, Work work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

inline void report(std::string_view work, std::string_view shape, double ours, double baseline = 0,
                   const char* unit = "ms")
{
    std::printf("%-52s %-10s %10.3f %-3s", work.data(), shape.data(), ours, unit);
    if (baseline > 0)
        std::printf("  baseline %10.3f  %8.2fx", baseline, baseline / ours);
    std::puts("");
    std::fflush(stdout);
}

inline void require(bool condition, const char* failure)
{
    if (!condition) {
        std::puts(failure);
        std::exit(1);
    }
}

/// New for each run, so that nothing can be tuned to it.
inline unsigned unseenSeed()
{
    return std::random_device()();
}

} // namespace ws::bench
