#include "formats/words/value_style.h"

#include "formats/words/amount_text.h"

namespace ws {

QString ValueStyle::name(Player player) const
{
    if (you)
        return player == you ? tr("You") : tr("Computer");
    return player == Player::First ? tr("Player 1") : tr("Player 2");
}

QString ValueStyle::text(const Row& row, Amount value) const
{
    if (!answers)
        return {};
    const Amount total = viewersTotal(row, value);
    return margin ? signedAmountText(marginOf(row, total), row.unit()) : amountText(total, row.unit());
}

QString ValueStyle::meaning() const
{
    if (you)
        return margin ? tr("your final lead with best play") : tr("your final total with best play");
    return margin ? tr("Player 1's final lead with best play") : tr("Player 1's final total with best play");
}

} // namespace ws
