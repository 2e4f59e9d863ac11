// The programs that ours is measured against: baseline fscanf FILE | from-chars FILE | ring FILE | doubling FILE |
// queue

#include "bench/stack_method.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cinttypes>
#include <cstdio>
#include <cstring>
#include <limits>
#include <queue>
#include <string_view>
#include <vector>

namespace {

void readWithScanf(std::FILE* file, StackMethod& method)
{
    for (std::int64_t coin = 0; std::fscanf(file, "%" SCNd64, &coin) == 1;)
        method.push(coin);
}

/// Requires one line end after each number.
void readWithFromChars(std::FILE* file, StackMethod& method)
{
    std::array<char, 1 << 16> buffer{};
    std::size_t kept = 0;
    while (const std::size_t read = std::fread(buffer.data() + kept, 1, buffer.size() - kept, file)) {
        const std::string_view text(buffer.data(), kept + read);
        const char* const end = text.data() + text.rfind('\n') + 1;
        for (const char* at = text.data(); at < end;) {
            std::int64_t coin = 0;
            at = std::from_chars(at, end, coin).ptr + 1;
            method.push(coin);
        }
        kept = text.data() + text.size() - end;
        std::memmove(buffer.data(), end, kept);
    }
}

using Coins = std::vector<std::int64_t>;

/// The rolling table of arcs.
std::int64_t ringMargin(Coins coins)
{
    const std::size_t count = coins.size();
    coins.resize(2 * count);
    std::copy_n(coins.begin(), count, coins.begin() + count);
    Coins margins(count + 1);
    for (std::size_t length = 1; length < count; ++length) {
        for (std::size_t i = 0; i < count; ++i)
            margins[i] = std::max(coins[i] - margins[i + 1], coins[i + length - 1] - margins[i]);
        margins[count] = margins[0];
    }
    std::int64_t best = coins[0] - margins[1];
    for (std::size_t i = 1; i < count; ++i)
        best = std::max(best, coins[i] - margins[i + 1]);
    return best;
}

/// Memoised recursion over the first coin and M.
class Doubling {
public:
    explicit Doubling(Coins coins)
        : coins_(std::move(coins)), known_(coins_.size(), Coins(coins_.size() + 1, unknown))
    {
    }

    std::int64_t margin(std::size_t first, std::size_t reach)
    {
        if (first == coins_.size())
            return 0;
        std::int64_t& best = known_[first][reach];
        if (best != unknown)
            return best;
        std::int64_t taken = 0;
        for (std::size_t count = 1; count <= 2 * reach && first + count <= coins_.size(); ++count) {
            taken += coins_[first + count - 1];
            best = std::max(best, taken - margin(first + count, std::max(reach, count)));
        }
        return best;
    }

private:
    static constexpr std::int64_t unknown = std::numeric_limits<std::int64_t>::min();

    Coins coins_;
    std::vector<Coins> known_;
};

std::int64_t marginBy(std::string_view method, std::FILE* file)
{
    if (method == "ring" || method == "doubling") {
        Coins coins;
        for (std::int64_t coin = 0; std::fscanf(file, "%" SCNd64, &coin) == 1;)
            coins.push_back(coin);
        return method == "ring" ? ringMargin(coins) : Doubling(coins).margin(0, 1);
    }
    StackMethod stack;
    (method == "fscanf" ? readWithScanf : readWithFromChars)(file, stack);
    return stack.margin();
}

/// Every stepping number of up to 19 digits, breadth first.
void listWithQueue()
{
    std::queue<std::uint64_t> queue({1, 2, 3, 4, 5, 6, 7, 8, 9});
    for (; !queue.empty(); queue.pop()) {
        const std::uint64_t number = queue.front();
        std::printf("%" PRIu64 "\n", number);
        if (number >= 1'000'000'000'000'000'000)
            continue;
        if (number % 10 > 0)
            queue.push(number * 10 + number % 10 - 1);
        if (number % 10 < 9)
            queue.push(number * 10 + number % 10 + 1);
    }
}

} // namespace

int main(int argc, char* argv[])
{
    if (argc < 3) {
        listWithQueue();
        return 0;
    }
    std::FILE* file = std::fopen(argv[2], "rb");
    if (file == nullptr)
        return 1;
    std::printf("%" PRId64 "\n", marginBy(argv[1], file));
    return std::fclose(file);
}
