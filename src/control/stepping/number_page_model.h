#pragma once

#include "stepping/range.h"

#include <QAbstractTableModel>

namespace ws {

/// One screenful of a range, flowing from left to right. Scrolling changes what its cells hold, so a view never
/// meets the real count.
class NumberPageModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A cell's index in the range, as text.
    static constexpr int indexRole = Qt::AccessibleDescriptionRole;

    /// Shows the numbers from the index `first` on; with no range, none.
    void setPage(const stepping::Range* range, const stepping::Number& first, int rows, int columns);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : columns_; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Cell {
        QString index;
        QString number;
    };

    const Cell* cellAt(const QModelIndex& index) const;

    std::vector<Cell> cells_;
    int rows_ = 0;
    int columns_ = 0;
};

} // namespace ws
