#pragma once

// Moves and verdicts in words, for the window and the console alike.

#include "coins/analysis/review.h"

#include <QCoreApplication>

namespace ws {

class MoveText {
    Q_DECLARE_TR_FUNCTIONS(MoveText)

public:
    /// To follow "the": "left £1", "£2 at place 3", "first 2 coins (£1.50)".
    static QString phrase(const Row& row, const Take& take);
    /// To follow "takes": "£1 from the left".
    static QString report(const Row& row, const Take& take);
    /// To start a sentence, without the amount: "Left", "Coin 3", "Taking 2".
    static QString subject(const Take& take);
    /// As JSON has it, untranslated: "left", "coin 3", "2 coins". The last coin is both left and right.
    static QStringList names(const Take& take);

    /// "Threw away the win"
    static QString verdict(Rules rules, Verdict verdict);
    /// "costs 6 and the win"; empty for a best move.
    static QString cost(const Row& row, const ReviewedMove& move);
};

} // namespace ws
