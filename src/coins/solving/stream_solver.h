#pragma once

#include "coins/solving/solver.h"

#include <optional>

namespace ws {

/// Solves the opening position of a row that arrives in pieces, keeping only its valley.
class StreamSolver {
public:
    /// Fuses a piece in place, on any thread, and returns what to append for it. It must not be the first piece.
    static std::span<const Amount> condense(std::span<Amount> coins);

    void append(std::span<const Amount> coins);
    /// Multiplies the coins so far by a positive factor.
    void scale(Amount factor);

    /// Requires the count, at least 1, and the sum of the coins as they were before being condensed.
    MoveValues moveValues(int count, Amount total) const;

private:
    // The two end coins stay out of the valley, so that both first moves can be valued.
    std::optional<Amount> first_;
    Valley inner_;
    std::optional<Amount> last_;
};

} // namespace ws
