#include "coins/solving/ends_solver.h"

#include "coins/solving/fusion.h"

namespace ws {
namespace {

constexpr int leafSize = 128;
/// Keeping longer valleys would take n log n memory on rows that don't fuse, and save nothing.
constexpr std::size_t longestKept = leafSize / 2;

void negate(std::span<Amount> coins)
{
    for (Amount& coin : coins)
        coin = -coin;
}

/// The coins as the mover values them. If that is their negatives, they are put in `room`.
std::span<const Amount> asGains(std::span<const Amount> coins, int sense, std::vector<Amount>& room)
{
    if (sense > 0)
        return coins;
    room.assign(coins.begin(), coins.end());
    negate(room);
    return room;
}

Amount shareOf(Amount total, Amount margin, int sense)
{
    return (total + sense * margin) / 2;
}

std::vector<Amount> sharesOf(Amount total, const Each<End, Amount>& margins, int sense)
{
    return {shareOf(total, margins[End::Left], sense), shareOf(total, margins[End::Right], sense)};
}

/// A fused coin, and how many real ones went into it.
struct FusedCoin {
    Amount value = 0;
    int length = 1;

    bool operator<=(const FusedCoin& other) const { return value <= other.value; }
    FusedCoin operator+(const FusedCoin& other) const { return {value + other.value, length + other.length}; }
    FusedCoin operator-(const FusedCoin& other) const { return {value - other.value, length + other.length}; }
};

} // namespace

EndsSolver::EndsSolver(const Row& row) : FastSolver(row), sense_(row.rules().sense())
{
    const int laps = row.rules().info().circular ? 2 : 1;
    coins_ = asGains(row.coins({0, laps * row.size()}), sense_, negated_);
    buildIndex();
}

void EndsSolver::buildIndex()
{
    for (int blockSize = leafSize; blockSize <= std::ssize(coins_); blockSize *= 2) {
        std::vector<std::vector<Amount>> level(std::ssize(coins_) / blockSize);
        for (int i = 0; i < std::ssize(level); ++i) {
            if (!index_.empty() && (index_.back()[2 * i].empty() || index_.back()[2 * i + 1].empty()))
                continue;
            gather({i * blockSize, (i + 1) * blockSize});
            if (const auto valley = scratch_.coins(); valley.size() <= longestKept)
                level[i].assign(valley.begin(), valley.end());
        }
        index_.push_back(std::move(level));
    }
}

/// Leaves the valley of the stretch in scratch_, using the largest indexed block that fits at each point.
void EndsSolver::gather(Stretch stretch)
{
    scratch_.clear();
    int unread = stretch.begin;
    for (int at = (stretch.begin + leafSize - 1) / leafSize * leafSize; at < stretch.end;) {
        const std::vector<Amount>* block = nullptr;
        int covered = leafSize;
        for (int level = 0; level < std::ssize(index_); ++level) {
            const int size = leafSize << level;
            if (at % size != 0 || at + size > stretch.end || index_[level][at / size].empty())
                break;
            block = &index_[level][at / size];
            covered = size;
        }
        if (block) {
            scratch_.append(coins_.subspan(unread, at - unread));
            scratch_.append(*block);
            unread = at + covered;
        }
        at += covered;
    }
    scratch_.append(coins_.subspan(unread, stretch.end - unread));
}

Amount EndsSolver::collects(State state)
{
    const Stretch stretch = row().graph().stretchOf(state);
    gather(stretch);
    return shareOf(row().sum(stretch), scratch_.margin(), sense_);
}

std::vector<Amount> EndsSolver::collectsByMove(State state)
{
    const Stretch stretch = row().graph().stretchOf(state);
    if (stretch.size() == 1)
        return {row().sum(stretch)};
    gather({stretch.begin + 1, stretch.end - 1});
    return sharesOf(row().sum(stretch), scratch_.marginsBetween(coins_[stretch.begin], coins_[stretch.end - 1]),
                    sense_);
}

/// Taking a fused coin means that the players take all the coins in it, in turn, from that end.
Line EndsSolver::bestLine(State state)
{
    const Stretch stretch = row().graph().stretchOf(state);
    std::vector<FusedCoin> valley;
    for (const Amount value : coins_.subspan(stretch.begin, stretch.size())) {
        FusedCoin coin{value};
        valley.erase(fuseWithTop(valley.begin(), valley.end(), coin), valley.end());
        valley.push_back(coin);
    }

    constexpr Move left{0};
    constexpr Move right{1};
    Line line;
    line.reserve(stretch.size());
    for (std::span rest(valley); !rest.empty();) {
        const bool takesLeft = rest.back() <= rest.front();
        line.insert(line.end(), (takesLeft ? rest.front() : rest.back()).length, takesLeft ? left : right);
        rest = rest.subspan(takesLeft ? 1 : 0, rest.size() - 1);
    }
    line.back() = left; // The last coin has only one move.
    return line;
}

std::span<const Amount> EndsStream::condense(std::span<Amount> coins) const noexcept
{
    if (coins.empty())
        return coins;
    if (sense_ < 0)
        negate(coins);
    // The last coin stays as it is, since it may be the row's.
    Amount* top = fuseOnto(coins.data(), coins.data(), coins.first(coins.size() - 1));
    *top = coins.back();
    coins = {coins.data(), top + 1};
    if (sense_ < 0)
        negate(coins);
    return coins;
}

void EndsStream::append(std::span<const Amount> coins)
{
    coins = asGains(coins, sense_, negated_);
    if (!first_ && !coins.empty()) {
        first_ = coins.front();
        coins = coins.subspan(1);
    }
    if (coins.empty())
        return;
    if (last_)
        inner_.append({&*last_, 1});
    inner_.append(coins.first(coins.size() - 1));
    last_ = coins.back();
}

void EndsStream::scale(Amount factor)
{
    inner_.scale(factor);
    for (std::optional<Amount>* end : {&first_, &last_}) {
        if (*end)
            **end *= factor;
    }
}

std::vector<Amount> EndsStream::collectsByMove(int count, Amount total) const
{
    if (count == 1)
        return {total};
    return sharesOf(total, inner_.marginsBetween(*first_, *last_), sense_);
}

} // namespace ws
