#pragma once

#include "coins/game/amount.h"
#include "coins/rules/rules.h"

#include <memory>
#include <span>

namespace ws {

/// Solves the opening position of a row that arrives in pieces, keeping no more of it than its game needs.
class StreamSolver {
public:
    /// Null for a game that has none.
    static std::unique_ptr<StreamSolver> create(Rules rules);
    virtual ~StreamSolver() = default;

    /// Rewrites a piece in place, on any thread, and returns what to append for it. It must not be the first piece.
    virtual std::span<const Amount> condense(std::span<Amount> coins) const noexcept { return coins; }
    virtual void append(std::span<const Amount> coins) = 0;
    /// Multiplies the coins so far by a positive factor.
    virtual void scale(Amount factor) = 0;

    /// Player 1's total after each first move. Requires the count, at least 1, and the sum of the coins as they
    /// were before being condensed.
    virtual std::vector<Amount> collectsByMove(int count, Amount total) const = 0;
};

} // namespace ws
