#pragma once

#include "coins/game/position.h"

#include <QCoreApplication>

namespace ws {

/// How values are shown, and to whom. The engine's values are Player 1's final total with best play; people see
/// their own.
struct ValueStyle {
    bool answers = true;
    bool margin = false;         ///< Shown as a lead.
    std::optional<Player> you{}; ///< The human, where there is just one.

    /// The player whose values are shown, and who sits at the bottom.
    Player viewer() const { return you.value_or(Player::First); }
    /// First for the viewer and Second for the opponent. Colours go by this.
    Player side(Player player) const { return player == viewer() ? Player::First : Player::Second; }
    /// Whether a player wants the values that are shown to be large.
    bool isMax(Rules rules, Player player) const { return maximises(rules, side(player)); }
    /// "You", "Computer" or "Player 1".
    QString name(Player player) const;

    Amount viewersTotal(const Row& row, Amount value) const
    {
        return viewer() == Player::First ? value : row.total() - value;
    }
    /// "£3.06" or "+£2.24"; empty while answers are hidden.
    QString text(const Row& row, Amount value) const;
    /// What the numbers mean, to stand in a sentence.
    QString meaning() const;
    /// For games between strategies, which are told from Player 1's side.
    ValueStyle impersonal() const { return {answers, margin}; }

    bool operator==(const ValueStyle&) const = default;

    Q_DECLARE_TR_FUNCTIONS(ValueStyle)
};

} // namespace ws
