#pragma once

// A row is worth playing from a seat if best play wins there against Perfect, while greedy, always-left and
// always-right play don't. It is Easy if looking two moves ahead wins, Medium if four do, and Hard if neither does,
// nor collecting every other coin.

#include "coins/dealing/deal.h"
#include "coins/game/billing.h"
#include "coins/game/position.h"
#include "core/cancel_token.h"

namespace ws {

/// Empty if the row is not worth playing from that seat, or fits no grade.
std::optional<Grade> gradeOf(const RowPtr& row, Player seat);

struct DealWish {
    Deal coins; ///< A count of 0 leaves it to the dealer.
    Rules rules{};
    Player seat = Player::First;
    std::optional<Grade> grade = Grade::Easy; ///< Empty for a plain deal.
};

struct GradedDeal {
    RowPtr row;
    std::optional<Grade> grade;
};

/// Draws fresh coins, repeats allowed, until a row has the grade. The search is bounded: it settles for the nearest
/// grade that it met, or else deals plainly. The same wish always gives the same row.
GradedDeal dealGraded(const DealWish& wish, const CancelToken& token = {});

} // namespace ws
