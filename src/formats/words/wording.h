#pragma once

#include "coins/analysis/debrief.h"
#include "coins/analysis/hint.h"
#include "coins/game/history.h"
#include "formats/words/value_style.h"

namespace ws {

/// The engines' facts as sentences. All of it is plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// "left £1"
    static QString move(const Row& row, const Position& before, Move move);
    /// "Computer took the left 50p."
    static QString lastMove(const History& history, ValueStyle style);
    /// "Take a coin from either end." Requires a coin to take.
    static QString invitation(const Row& row, const Position& position);
    /// "More than £1.94 wins"
    static QString goal(const Row& row);
    /// "You win, £3.06 to 82p", for a game in which Player 1 collects `value`.
    static QString result(const Row& row, Amount value, ValueStyle style);
    /// "With best play you win, £3.06 to 82p."
    static QString prospect(const Row& row, Amount value, ValueStyle style);
    static QString grade(Grade grade);

    /// The coins, and of more than `most` only those near each end: parted by commas, or in brief by spaces.
    static QString coins(const Row& row, Stretch stretch, int most);
    static QString coinsInBrief(const Row& row, Stretch stretch, int most);
    /// "Coins 2 to 5"
    static QString stretch(const Row& row, Stretch stretch);
    /// "8 coins, £3.88 in all"
    static QString summary(const Row& row);
    /// The summary of a row that has just been read, and the reader's remarks.
    static QString reading(const Row& row, const QString& remarks);

    /// One move, and one reason for that move. While answers are hidden it says nothing of later moves.
    static QString advice(const Row& row, const Hint& hint);
    static QString reason(const Row& row, const Hint& hint, ValueStyle style);

    static QString judgement(const Row& row, const ReviewedMove& move, ValueStyle style);
    /// Credit for flawless play, or the move that cost most.
    static QString credit(const Row& row, const Debrief& debrief, Outcome outcome);

private:
    /// "You win"
    static QString winner(const Row& row, Amount value, ValueStyle style);
    /// "£3.06 to 82p", the winner's first.
    static QString score(const Row& row, Amount value);
};

} // namespace ws
