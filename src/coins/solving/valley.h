#pragma once

#include "coins/game/position.h"

#include <cstdlib>

namespace ws {

/// A run of coins with every fusion made (see fusion.h). It is worth the same as the coins that were appended,
/// whatever is later put on either side of it.
class Valley {
public:
    void append(std::span<const Amount> coins);
    void clear() { size_ = 0; }
    /// Multiplies every coin by a positive factor.
    void scale(Amount factor);

    std::span<const Amount> coins() const { return {coins_.get(), size_}; }

    /// The mover's best margin on these coins.
    Amount margin() const;
    /// The mover's best margin after taking each end of the row `left`, these coins, `right`.
    Each<End, Amount> marginsBetween(Amount left, Amount right) const;

private:
    struct Free {
        void operator()(Amount* coins) const { std::free(coins); }
    };

    // Not a vector: that would fill room which a row that fuses well never touches, and copy as it grows.
    std::unique_ptr<Amount, Free> coins_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace ws
