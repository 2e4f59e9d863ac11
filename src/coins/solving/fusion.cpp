#include "coins/solving/fusion.h"

#include <algorithm>
#include <array>

namespace ws {
namespace {

constexpr std::size_t blockSize = 2048; // Its points stay in the first-level cache.
constexpr std::size_t sampleSize = 32;

Amount* push(Amount* bottom, Amount* top, Amount coin)
{
    top = fuseWithTop(bottom, top, coin);
    *top = coin;
    return top + 1;
}

/// Whether peaks are frequent. If not, push() predicts its branches well and is the faster way.
bool looksJagged(std::span<const Amount> coins)
{
    if (coins.size() < 2 * sampleSize)
        return false;
    std::size_t peaks = 0;
    for (std::size_t i = 1; i <= sampleSize; ++i)
        peaks += static_cast<int>(coins[i - 1] < coins[i]) & static_cast<int>(coins[i] >= coins[i + 1]);
    return peaks >= sampleSize / 8;
}

/// Fuses every peak in one pass without a branch, and returns how many points are left.
///
/// Coin k is stored as points[k] + points[k + 1]. Then coin k exceeds the one before it exactly when
/// points[k + 1] > points[k - 1], and fusing it with its neighbours just deletes its own two points.
std::size_t dropPeaks(Amount* points, std::size_t count)
{
    std::size_t kept = 1;
    Amount point = points[1];
    Amount next = points[2];
    std::size_t rises = next > points[0];
    std::size_t afterPeak = 0;
    for (std::size_t k = 1; k + 2 < count; ++k) {
        const Amount beyond = points[k + 2];
        const std::size_t nextRises = beyond > point;
        const std::size_t peak = rises & ~nextRises;
        points[kept] = point;
        kept += 1 - peak - afterPeak;
        afterPeak = peak;
        rises = nextRises;
        point = next;
        next = beyond;
    }
    points[kept] = point;
    kept += 1 - afterPeak;
    points[kept] = next;
    return kept + 1;
}

Amount* pushJagged(Amount* bottom, Amount* top, std::span<const Amount> coins)
{
    std::array<Amount, blockSize + 1> points;
    Amount point = points[0] = 0;
    for (std::size_t k = 0; k < coins.size(); ++k)
        points[k + 1] = point = coins[k] - point;

    std::size_t count = coins.size() + 1;
    for (bool shrinking = true; shrinking && count > sampleSize;) {
        const std::size_t left = dropPeaks(points.data(), count);
        shrinking = left < count - count / 8;
        count = left;
    }
    for (std::size_t k = 0; k + 1 < count; ++k)
        top = push(bottom, top, points[k] + points[k + 1]);
    return top;
}

} // namespace

Amount* fuseOnto(Amount* bottom, Amount* top, std::span<const Amount> coins)
{
    while (!coins.empty()) {
        const auto block = coins.first(std::min(blockSize, coins.size()));
        coins = coins.subspan(block.size());
        if (looksJagged(block)) {
            top = pushJagged(bottom, top, block);
            continue;
        }
        for (const Amount coin : block)
            top = push(bottom, top, coin);
    }
    return top;
}

} // namespace ws
