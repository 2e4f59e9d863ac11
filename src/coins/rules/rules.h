#pragma once

#include "coins/game/size_limits.h"
#include "coins/rules/move.h"
#include "coins/rules/notation.h"

#include <optional>
#include <string>

namespace ws {

/// What there is to say about a game, apart from its moves. The texts are translated in the context "Rules".
struct RulesInfo {
    /// What the columns of its table stand for. The rows are always the first coin left.
    enum class Columns : std::uint8_t { LastCoin, CoinCount, Reach, None };

    std::string_view name; ///< As on the command line and in saved games.
    const char* title = nullptr;
    const char* rule = nullptr; ///< One line. %1 is the parameter.
    Notation notation;
    Columns columns = Columns::LastCoin;
    int mostCoins = limits::streamedCoins;
    int mostParameter = 0; ///< Zero unless the name is followed by ":K".
    int usualParameter = 0;
    bool lowerWins = false;
    bool circular = false;
    bool oddEvenWorks = false; ///< With an even count left, the mover gains by collecting every other coin.
};

/// One of the games in game_list.h, with its parameter. The default is the classic game.
struct Rules {
    int game = 0;
    int parameter = 0;

    /// Every game, each with its usual parameter.
    static std::vector<Rules> all();
    static std::optional<Rules> named(std::string_view name);

    const RulesInfo& info() const;
    std::string name() const;
    /// 1 if more is better, and -1 if less is.
    int sense() const { return info().lowerWins ? -1 : 1; }

    bool operator==(const Rules&) const = default;
};

/// The states and moves of a game on so many coins, whatever they are worth.
struct GameGraph {
    Rules rules;
    int coins = 0;

    State opening() const { return {.coinsLeft = coins}; }
    Stretch stretchOf(State state) const;
    int moveCount(State state) const;
    std::vector<Move> moves(State state) const;
    Take take(State state, Move move) const;
    /// The slots of the states with so many coins left. They include all that can follow `from`, and are closed
    /// under moves.
    Stretch slotsBelow(State from, int coinsLeft) const;

    int columnOf(State state) const;
    /// The state that a cell of the table stands for, if any.
    std::optional<State> stateAt(int firstCoin, int column) const;

    /// The coins that the states after this one range over, by which tables and plans are limited.
    int coinsInPlay(State state) const { return rules.info().circular ? coins : state.coinsLeft; }
    /// Whether the whole tree below a state is within limits::wholeTreeNodes and limits::wholeTreeDepth.
    bool treeFits(State state) const;
};

/// The longest row whose whole tree is within the limits.
int mostCoinsInWholeTree(Rules rules);

} // namespace ws
