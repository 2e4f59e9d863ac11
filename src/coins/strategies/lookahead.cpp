#include "coins/rules/game_list.h"
#include "coins/strategies/strategy.h"

#include <limits>

namespace ws {
namespace {

/// Minimax on the margin over the next few moves. It works out each state once for each depth at which it is met.
template <class Game>
class Lookahead {
public:
    Lookahead(const Game& game, const StrategySetup& setup)
        : game_(game), row_(&setup.solver.row()), tie_(setup.options.greedyTie), known_(setup.depth)
    {
    }

    Move operator()(const Turn& turn, const CancelToken& token)
    {
        top_ = turn.position.state;
        token_ = &token;
        for (auto& layers : known_) {
            for (std::vector<Amount>& layer : layers)
                layer.clear();
        }
        return mostGainful(game_.moveCount(top_), tie_,
                           [this](Move move) { return gain(top_, move, std::ssize(known_) - 1); })
            .move;
    }

private:
    static constexpr Amount unknown = std::numeric_limits<Amount>::min();

    /// The margin from a move and the `depth` moves after it.
    Amount gain(State state, Move move, std::ptrdiff_t depth)
    {
        const Take take = game_.take(state, move);
        const Amount taken = Game::info.lowerWins ? -row_->sum(take.coins) : row_->sum(take.coins);
        return depth == 0 || take.next.coinsLeft == 0 ? taken : taken - margin(take.next, depth);
    }

    Amount margin(State state, std::ptrdiff_t depth)
    {
        auto& layers = known_[depth];
        const int gone = top_.coinsLeft - state.coinsLeft;
        if (std::ssize(layers) <= gone)
            layers.resize(gone + 1);
        const Stretch slots = game_.slotsBelow(top_, state.coinsLeft);
        if (layers[gone].empty()) {
            token_->check();
            layers[gone].assign(slots.size(), unknown);
        }
        Amount& margin = layers[gone][state.slot - slots.begin];
        if (margin == unknown) {
            for (int number = 0; number < game_.moveCount(state); ++number)
                margin = std::max(margin, gain(state, {number}, depth - 1));
        }
        return margin;
    }

    Game game_;
    const Row* row_;
    End tie_;
    State top_;
    const CancelToken* token_ = nullptr;
    std::vector<std::vector<std::vector<Amount>>> known_; ///< By depth, by coins gone, and by slot.
};

} // namespace

constexpr StrategyKind strategies::lookahead{
    .name = "lookahead",
    .title = translatable("Strategy", "Lookahead"),
    .description = translatable("Strategy", "Thinks a few moves ahead"),
    .create = [](const StrategySetup& setup) -> Strategy {
        return withGame(setup.solver.row().graph(),
                        [&](const auto& game) -> Strategy { return Lookahead(game, setup); });
    },
    .strength = 5,
    .usualDepth = 4,
};

} // namespace ws
