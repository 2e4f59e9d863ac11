#pragma once

#include "coins/analysis/hint.h"
#include "coins/analysis/review.h"
#include "formats/words/value_style.h"

namespace ws {

struct Game;

/// The engines' facts as sentences. All of it is plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString player(Player player);
    /// "left £1"
    static QString move(const Row& row, const Position& before, Move move);
    /// "Player 2 took the left 50p."
    static QString lastMove(const Game& game);
    /// "Player 1 wins, £3.06 to 82p", for a game in which Player 1 collects `value`.
    static QString result(const Row& row, Amount value);
    /// The coins parted by commas; of more than `most`, only those near each end.
    static QString coins(const Row& row, Stretch stretch, int most);
    /// "Coins 2 to 5"
    static QString stretch(const Row& row, Stretch stretch);
    /// "8 coins, £3.88 in all"
    static QString summary(const Row& row);
    /// The summary of a row that has just been read, and the reader's remarks.
    static QString reading(const Row& row, const QString& remarks);

    /// What to take, where each move leads, and why. While answers are hidden it says nothing of later moves.
    static QString advice(const Row& row, Hint hint, ValueStyle style);

    static QString judgement(const Row& row, const ReviewedMove& move, ValueStyle style);

private:
    static QString outcomes(const Row& row, const Hint& hint, bool margin);
    static QString reasons(const Row& row, const Hint& hint);
};

} // namespace ws
