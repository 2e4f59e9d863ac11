#pragma once

#include "control/analysis/table_controller.h"

#include <QAbstractTableModel>

namespace ws {

/// The table's cells, with a row for each first coin.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(const TableController& controller);

    const MarkedTable& marked() const { return marked_; }
    QModelIndex indexOf(State cell) const;
    std::optional<State> stateAt(const QModelIndex& index) const;
    static QString heading(const StateTable& table, Qt::Orientation orientation, int section);
    /// What the cells and the headings mean.
    static QString legend(Rules rules);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void follow(const MarkedTable& marked);

    MarkedTable marked_;
};

} // namespace ws
