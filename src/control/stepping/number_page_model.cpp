#include "control/stepping/number_page_model.h"

#include "formats/number_text.h"
#include "stepping/odometer.h"

namespace ws {

void NumberPageModel::setPage(const stepping::Range* range, const stepping::Number& first, int rows, int columns)
{
    std::vector<Cell> page;
    if (range != nullptr && first <= range->count()) {
        stepping::Odometer odometer(range->sequence(), range->at(first));
        for (stepping::Number index = first;; odometer.advance()) {
            page.push_back({numberText(index), QString::fromStdString(odometer.digits())});
            if (++index > range->count() || std::ssize(page) >= rows * columns)
                break;
        }
    }
    const int rowsUsed = (static_cast<int>(page.size()) + columns - 1) / columns;
    if (rowsUsed != rows_ || columns != columns_) {
        beginResetModel();
        cells_ = std::move(page);
        rows_ = rowsUsed;
        columns_ = columns;
        endResetModel();
    } else if (!page.empty()) {
        cells_ = std::move(page);
        emit dataChanged(index(0, 0), index(rows_ - 1, columns_ - 1));
    }
}

Qt::ItemFlags NumberPageModel::flags(const QModelIndex& index) const
{
    return cellAt(index) != nullptr ? QAbstractTableModel::flags(index) : Qt::NoItemFlags;
}

QVariant NumberPageModel::data(const QModelIndex& index, int role) const
{
    const Cell* cell = cellAt(index);
    if (cell == nullptr || (role != Qt::DisplayRole && role != indexRole))
        return {};
    return role == indexRole ? cell->index : cell->number;
}

const NumberPageModel::Cell* NumberPageModel::cellAt(const QModelIndex& index) const
{
    const int place = index.row() * columns_ + index.column();
    return index.isValid() && place < std::ssize(cells_) ? &cells_[place] : nullptr;
}

} // namespace ws
