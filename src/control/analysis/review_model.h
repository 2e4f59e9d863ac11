#pragma once

#include "control/analysis/review_controller.h"

#include <QAbstractTableModel>

namespace ws {

/// A row for each reviewed move.
class ReviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { MoveColumn, PlayerColumn, CostColumn, VerdictColumn, ColumnCount };

    explicit ReviewModel(const ReviewController& controller);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const ReviewController& controller_;
};

} // namespace ws
