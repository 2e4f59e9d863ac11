#include "coins/game/row.h"

#include <algorithm>
#include <numeric>

namespace ws {

Row::Row(std::vector<Amount> coins, Unit unit, Rules rules)
    : graph_{rules, static_cast<int>(coins.size())}, unit_(unit), coins_(std::move(coins)),
      lowest_(std::ranges::min(coins_)), highest_(std::ranges::max(coins_))
{
    if (rules.info().circular) {
        coins_.resize(2 * coins_.size());
        std::copy_n(coins_.begin(), size(), coins_.begin() + size());
    }
    sumsBefore_.resize(coins_.size() + 1);
    std::partial_sum(coins_.begin(), coins_.end(), sumsBefore_.begin() + 1);
}

RowPtr withRules(const RowPtr& row, Rules rules)
{
    return row->rules() == rules ? row : makeRow({row->coins().begin(), row->coins().end()}, row->unit(), rules);
}

} // namespace ws
