#pragma once

#include "coins/game/amount.h"

#include <memory>
#include <numeric>
#include <span>
#include <vector>

namespace ws {

/// The left end is the row's head, the right its tail.
enum class End : std::uint8_t { Left, Right };

constexpr End other(End end)
{
    return end == End::Left ? End::Right : End::Left;
}

/// The coins from `begin` up to, but not including, `end`.
struct Stretch {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    bool contains(int index) const { return begin <= index && index < end; }
    bool contains(Stretch inner) const { return begin <= inner.begin && inner.end <= end; }
    int index(End side) const { return side == End::Left ? begin : end - 1; }
    Stretch without(End side) const
    {
        return side == End::Left ? Stretch{begin + 1, end} : Stretch{begin, end - 1};
    }

    bool operator==(const Stretch&) const = default;
};

/// The coins as dealt. A row never changes, so threads share it freely.
class Row {
public:
    /// Requires at least one coin, and magnitudes that sum to less than limits::magnitude.
    explicit Row(std::vector<Amount> coins, Unit unit = {})
        : coins_(std::move(coins)), unit_(unit), total_(std::reduce(coins_.begin(), coins_.end()))
    {
    }

    int size() const { return static_cast<int>(coins_.size()); }
    Stretch whole() const { return {0, size()}; }
    Amount operator[](int index) const { return coins_[index]; }
    const std::vector<Amount>& coins() const { return coins_; }
    std::span<const Amount> coins(Stretch stretch) const
    {
        return std::span(coins_).subspan(stretch.begin, stretch.size());
    }
    Unit unit() const { return unit_; }
    Amount total() const { return total_; }

    bool operator==(const Row&) const = default;

private:
    std::vector<Amount> coins_;
    Unit unit_;
    Amount total_;
};

using RowPtr = std::shared_ptr<const Row>;

inline RowPtr makeRow(std::vector<Amount> coins, Unit unit = {})
{
    return std::make_shared<const Row>(std::move(coins), unit);
}

} // namespace ws
