#include "coins/solving/stretch_table.h"

#include <algorithm>

namespace ws {

StretchTable::StretchTable(RowPtr row, Stretch whole, const CancelToken& token)
    : row_(std::move(row)), whole_(whole)
{
    cells_.reserve(whole.size() * (whole.size() + 1) / 2);
    for (int length = 1; length <= whole.size(); ++length) {
        token.check();
        for (Stretch stretch{whole.begin, whole.begin + length}; stretch.end <= whole.end;
             ++stretch.begin, ++stretch.end)
            cells_.push_back(std::max(collects(stretch, End::Left), collects(stretch, End::Right)));
    }
    const auto [lowest, highest] = std::ranges::minmax(cells_);
    lowest_ = lowest;
    highest_ = highest;
}

Amount StretchTable::collects(Stretch stretch, End end) const
{
    const Stretch rest = stretch.without(end);
    return (*row_)[stretch.index(end)] +
           std::min(collects(rest.without(End::Left)), collects(rest.without(End::Right)));
}

int StretchTable::fillOrder(Stretch stretch) const
{
    const int shorter = stretch.size() - 1;
    return shorter * whole_.size() - shorter * (shorter - 1) / 2 + stretch.begin - whole_.begin;
}

Stretch StretchTable::filledAt(int order) const
{
    int length = 1;
    for (; order > whole_.size() - length; ++length)
        order -= whole_.size() - length + 1;
    return {whole_.begin + order, whole_.begin + order + length};
}

} // namespace ws
