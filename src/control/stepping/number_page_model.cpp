#include "control/stepping/number_page_model.h"

#include "control/stepping/stepping_controller.h"
#include "formats/number_text.h"
#include "stepping/odometer.h"

namespace ws {

void NumberPageModel::setPage(const stepping::Range* range, const stepping::Number& first, int rows)
{
    decltype(rows_) page;
    if (range != nullptr && first <= range->count()) {
        stepping::Odometer odometer(range->rule(), range->at(first));
        for (stepping::Number index = first;; odometer.advance()) {
            page.push_back({numberText(index), QString::fromStdString(odometer.digits())});
            if (++index > range->count() || std::ssize(page) >= rows)
                break;
        }
    }
    if (page.size() != rows_.size()) {
        beginResetModel();
        rows_ = std::move(page);
        endResetModel();
    } else if (!page.empty()) {
        rows_ = std::move(page);
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int NumberPageModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant NumberPageModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QString& text = rows_[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole: return shortened(text, characters_[index.column()]);
    case Qt::AccessibleTextRole: return text;

    default: return {};
    }
}

QVariant NumberPageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == IndexColumn ? tr("Index") : tr("Number");
}

} // namespace ws
