#pragma once

#include "control/analysis/tree_controller.h"

#include <QAbstractItemModel>

namespace ws {

/// The minimax tree as an outline. An index's internal id is its node's, and children are fetched on demand.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    OutlineModel(TreeController& controller, const DisplayOptions& display);

    /// A node in words: the move that led to it, its value and its marks.
    static QString describe(const MoveTree& tree, int node, ValueStyle style);

    static int nodeAt(const QModelIndex& index) { return static_cast<int>(index.internalId()); }
    QModelIndex indexOf(int node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 1; }
    bool hasChildren(const QModelIndex& parent = {}) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void reset();
    void adoptNewNodes();

    TreeController& controller_;
    const DisplayOptions& display_;
    TreePtr snapshot_;
    int knownNodes_ = 0; ///< Views have been told of the nodes with ids below this.
};

} // namespace ws
