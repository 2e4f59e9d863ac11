#pragma once

#include "coins/solver.h"

#include <future>

namespace ws {

/// Solves the opening position of a row that arrives in pieces, keeping only its valley. Each batch is fused on
/// another thread while the next arrives.
class StreamSolver {
public:
    void append(std::span<const Amount> coins);
    /// Multiplies the coins so far by a positive factor.
    void scale(Amount factor);

    struct Solution {
        Amount total;
        MoveValues values;
    };
    /// Requires at least one coin. Nothing may be appended afterwards.
    Solution finish();

private:
    void awaitFusing();
    void fuse(std::span<const Amount> coins);

    // The two end coins stay out of the valley, so that both first moves can be valued.
    int count_ = 0;
    Amount first_ = 0;
    Valley inner_;
    Amount innerTotal_ = 0;
    std::vector<Amount> arriving_; ///< Ends with the last coin, unless that is the first.
    std::vector<Amount> batch_;
    std::future<void> fusing_; ///< Last, so that it is waited for before what it uses is destroyed.
};

} // namespace ws
