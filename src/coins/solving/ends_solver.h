#pragma once

// The solvers of games that take one coin from either end. Where less is better, they solve the negated coins.

#include "coins/solving/fast_solver.h"
#include "coins/solving/stream_solver.h"
#include "coins/solving/valley.h"

namespace ws {

/// Values any stretch: in microseconds where the row fuses well, and in linear time at worst.
class EndsSolver : public FastSolver {
public:
    explicit EndsSolver(const Row& row);

    Amount collects(State state) override;
    std::vector<Amount> collectsByMove(State state) override;
    Line bestLine(State state) override;

private:
    void buildIndex();
    void gather(Stretch stretch);

    int sense_;
    std::vector<Amount> negated_;
    std::span<const Amount> coins_;
    /// index_[level][i] is the valley of the i-th block of leafSize << level coins, or empty where that is long.
    std::vector<std::vector<std::vector<Amount>>> index_;
    Valley scratch_;
};

/// Keeps only the row's valley.
class EndsStream : public StreamSolver {
public:
    explicit EndsStream(int sense) : sense_(sense) {}

    std::span<const Amount> condense(std::span<Amount> coins) const noexcept override;
    void append(std::span<const Amount> coins) override;
    void scale(Amount factor) override;
    std::vector<Amount> collectsByMove(int count, Amount total) const override;

private:
    int sense_;
    std::vector<Amount> negated_;
    // The two end coins stay out of the valley, so that both first moves can be valued.
    std::optional<Amount> first_;
    Valley inner_;
    std::optional<Amount> last_;
};

} // namespace ws
