#include "formats/words/value_style.h"

#include "formats/words/amount_text.h"

namespace ws {

QString ValueStyle::text(const Row& row, Amount value) const
{
    if (!answers)
        return {};
    return margin ? signedAmountText(marginOf(row, value), row.unit()) : amountText(value, row.unit());
}

QString ValueStyle::meaning() const
{
    if (!answers)
        return tr("Answers are hidden");
    return margin ? tr("Player 1's final lead with best play") : tr("Player 1's final total with best play");
}

} // namespace ws
