#pragma once

#include "stepping/range.h"

#include <QAbstractTableModel>

namespace ws {

/// One screenful of a range. Scrolling changes what its rows hold, so a view never meets the real count.
class NumberPageModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { IndexColumn, NumberColumn, ColumnCount };

    /// Shows up to `rows` numbers from the index `first` on; with no range, none.
    void setPage(const stepping::Range* range, const stepping::Number& first, int rows);
    /// Longer texts lose their middle on screen, but not for screen readers.
    void setWidths(std::array<int, ColumnCount> characters) { characters_ = characters; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::array<QString, ColumnCount>> rows_;
    std::array<int, ColumnCount> characters_{80, 80};
};

} // namespace ws
