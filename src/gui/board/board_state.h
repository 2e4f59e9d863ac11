#pragma once

#include "control/game/speech.h"

namespace ws {

/// All that the board shows. It is a value, so an export can take it to another thread.
struct BoardState {
    /// A longer row shows only the coins near its ends.
    static constexpr int mostCoinsShown = 60;

    RowPtr row;
    Position position;
    bool preview = false; ///< The position is not the game's.
    Seats seats;
    /// The places of each player's coins, in the order taken. Of a long game only the latest.
    Each<Player, std::vector<int>> taken;
    ValueStyle style;
    std::optional<Amount> value;
    std::optional<Move> hinted;
    std::optional<ParitySets> paritySets;
    std::optional<Stretch> marked;
    std::optional<Stars> stars;
    Speech speech;
    bool troubled = false;       ///< The speech's detail is a refusal.
    std::optional<Player> lit;   ///< Whose tray is lit.
    std::optional<Move> pointed; ///< By the mouse or the keys.
    bool showsKeys = false;
    bool endsOnCard = true; ///< A finished game's result takes the place of its row.
    bool marksEvenPlaces = false;

    /// The game alone, with no notice and nothing pointed at. `valueMeanwhile` stands in until the solver has
    /// answered, so that the words don't flicker.
    static BoardState of(const Workspace& workspace, std::optional<Amount> valueMeanwhile = {});

    bool showsResult() const { return endsOnCard && position.over() && !preview && !marked; }
    bool offersMoves() const { return !position.over() && !preview && seats[position.mover()].human(); }
    /// Its moves are too many for one key each, so the arrow keys point and Enter takes.
    bool needsPointing(const Position& at) const;
};

} // namespace ws
