#pragma once

#include "coins/solver.h"

namespace ws {

/// Solves the opening position of a row that arrives in pieces, keeping only its valley.
class StreamSolver {
public:
    void append(std::span<const Amount> coins);
    /// Multiplies the coins so far by a positive factor.
    void scale(Amount factor);

    Amount total() const { return total_; }
    /// Requires at least one coin.
    MoveValues moveValues() const;

private:
    // The two end coins stay out of the valley, so that both first moves can be valued.
    int count_ = 0;
    Amount first_ = 0;
    Valley inner_;
    Amount last_ = 0;
    Amount total_ = 0;
};

} // namespace ws
