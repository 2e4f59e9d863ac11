#pragma once

// The five games stated the slow and obvious way. They share nothing with the code under test: a game is its name,
// the coins are a list that shrinks, and moves are numbered from the left.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace ws::test {

using Coins = std::span<const std::int64_t>;

class Oracle {
public:
    using Amount = std::int64_t;

    Oracle(std::string game, Coins coins) : game_(std::move(game)), coins_(coins.begin(), coins.end()) {}

    bool over() const { return coins_.empty(); }
    bool firstToMove() const { return moves_ % 2 == 0; }
    Amount firstTotal() const { return firstTotal_; }
    const std::vector<Amount>& coins() const { return coins_; }
    int sense() const { return game_ == "least" ? -1 : 1; }

    int moveCount() const
    {
        const int left = static_cast<int>(coins_.size());
        if (game_ == "ring" && moves_ == 0)
            return left;
        if (game_ == "doubling")
            return std::min(left, 2 * mostTaken_);
        return std::min(left, game_.starts_with("front:") ? game_.back() - '0' : 2);
    }

    Oracle after(int move) const
    {
        Oracle next = *this;
        std::vector<Amount>& coins = next.coins_;
        int count = 1;
        if (game_ == "ring" && moves_ == 0)
            std::rotate(coins.begin(), coins.begin() + move, coins.end());
        else if (game_ == "doubling" || game_.starts_with("front:"))
            count = move + 1;
        else if (move == 1)
            std::rotate(coins.begin(), coins.end() - 1, coins.end());
        next.lastTaken_ = std::accumulate(coins.begin(), coins.begin() + count, Amount{0});
        coins.erase(coins.begin(), coins.begin() + count);
        next.firstTotal_ += firstToMove() ? next.lastTaken_ : 0;
        next.mostTaken_ = std::max(mostTaken_, count);
        ++next.moves_;
        return next;
    }

    /// What a move, and the best play for `depth` moves after it, gain on the opponent.
    Amount gain(int move, int depth = 100) const
    {
        const Oracle next = after(move);
        const auto reply = [&](int own) { return next.gain(own, depth - 1); };
        return sense() * next.lastTaken_ - (depth == 0 || next.over() ? 0 : next.most(true, reply).second);
    }

    /// The move with the most gain; on a tie the leftmost, or else the rightmost.
    int choose(int depth, bool leftmost) const
    {
        return most(leftmost, [&](int move) { return gain(move, depth); }).first;
    }

    /// Player 1's final total, by plain minimax on totals.
    Amount value() const
    {
        const int sign = firstToMove() ? sense() : -sense();
        return over() ? firstTotal_
                      : sign * most(true, [&](int move) { return sign * after(move).value(); }).second;
    }

    /// The leftmost move that gains the most against greedy replies, and that gain.
    std::pair<int, Amount> againstGreedy(bool tiesLeft) const
    {
        return most(true, [&](int move) {
            const Oracle next = after(move);
            const Oracle later = next.over() ? next : next.after(next.choose(0, tiesLeft));
            return sense() * next.lastTaken_ + (later.over() ? 0 : later.againstGreedy(tiesLeft).second);
        });
    }

private:
    std::pair<int, Amount> most(bool leftmost, const std::function<Amount(int)>& score) const
    {
        std::pair<int, Amount> best{0, score(0)};
        for (int move = 1; move < moveCount(); ++move) {
            if (const Amount own = score(move); own > best.second || (own == best.second && !leftmost))
                best = {move, own};
        }
        return best;
    }

    std::string game_;
    std::vector<Amount> coins_;
    int moves_ = 0;
    int mostTaken_ = 1;
    Amount firstTotal_ = 0;
    Amount lastTaken_ = 0;
};

/// The mover's margin in the classic game, from the quadratic table, one diagonal at a time.
inline std::int64_t tableMargin(Coins coins)
{
    std::vector<std::int64_t> margins(coins.size() + 1);
    for (std::size_t length = 1; length <= coins.size(); ++length) {
        for (std::size_t i = 0; i + length <= coins.size(); ++i)
            margins[i] = std::max(coins[i] - margins[i + 1], coins[i + length - 1] - margins[i]);
    }
    return margins.front();
}

} // namespace ws::test
