#pragma once

#include "coins/game/amount.h"
#include "coins/rules/rules.h"

#include <memory>
#include <span>

namespace ws {

/// The coins as dealt, and the rules that they are played by. A row never changes, so threads share it freely.
class Row {
public:
    /// Requires at least one coin, no more than the rules allow, and magnitudes that sum to less than
    /// limits::magnitude.
    explicit Row(std::vector<Amount> coins, Unit unit = {}, Rules rules = {});

    int size() const { return graph_.coins; }
    Stretch whole() const { return {0, size()}; }
    Unit unit() const { return unit_; }
    Rules rules() const { return graph_.rules; }
    const GameGraph& graph() const { return graph_; }

    Amount operator[](int index) const { return coins_[index]; }
    std::span<const Amount> coins() const { return coins(whole()); }
    std::span<const Amount> coins(Stretch stretch) const
    {
        return std::span(coins_).subspan(stretch.begin, stretch.size());
    }
    Amount sum(Stretch stretch) const { return sumsBefore_[stretch.end] - sumsBefore_[stretch.begin]; }
    Amount total() const { return sum(whole()); }
    Amount lowest() const { return lowest_; }
    Amount highest() const { return highest_; }
    /// The coin's own index, for one that has been counted round a ring.
    int placeOf(int index) const { return index % size(); }
    bool holds(Stretch stretch, int place) const
    {
        return stretch.contains(place) || stretch.contains(place + size());
    }

    bool operator==(const Row& other) const
    {
        return unit_ == other.unit_ && rules() == other.rules() && coins_ == other.coins_;
    }

private:
    GameGraph graph_;
    Unit unit_;
    std::vector<Amount> coins_; ///< A ring's are here twice, so that any arc is one run.
    std::vector<Amount> sumsBefore_;
    Amount lowest_;
    Amount highest_;
};

using RowPtr = std::shared_ptr<const Row>;

inline RowPtr makeRow(std::vector<Amount> coins, Unit unit = {}, Rules rules = {})
{
    return std::make_shared<const Row>(std::move(coins), unit, rules);
}

/// The same coins in another game.
RowPtr withRules(const RowPtr& row, Rules rules);

} // namespace ws
