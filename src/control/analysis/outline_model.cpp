#include "control/analysis/outline_model.h"

#include "formats/words/wording.h"

namespace ws {

OutlineModel::OutlineModel(TreeController& controller, const DisplayOptions& display)
    : controller_(controller), display_(display)
{
    connect(&controller, &TreeController::rebuilt, this, &OutlineModel::reset);
    connect(&display, &DisplayOptions::changed, this, &OutlineModel::reset);
    connect(&controller, &TreeController::reshaped, this, &OutlineModel::adoptNewNodes);
    reset();
}

QString OutlineModel::describe(const MoveTree& tree, int node, ValueStyle style)
{
    const MoveTree::Node& own = tree[node];
    QStringList parts;
    if (node == 0) {
        parts << (own.position.moves == 0 ? tr("Start") : tr("After move %1").arg(own.position.moves));
    } else {
        const Position& before = tree[own.parent].position;
        parts << tr("%1: %2").arg(style.name(before.mover()), Wording::move(tree.row(), before, own.move));
    }
    if (!own.position.over())
        parts << tr("leaving %1").arg(Wording::coinsInBrief(tree.row(), own.position.stretch, 9));
    if (style.answers)
        parts << tr("value %1").arg(style.text(tree.row(), own.value));
    if (style.answers && own.best)
        parts << tr("best");
    if (node == tree.current())
        parts << tr("now");
    else if (own.played)
        parts << tr("played");
    return parts.join(u", ");
}

QModelIndex OutlineModel::indexOf(int node) const
{
    if (node == MoveTree::none)
        return {};
    return createIndex(snapshot_->tree[node].move.number, 0, static_cast<quintptr>(node));
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    if (!parent.isValid())
        return indexOf(0);
    return indexOf(snapshot_->tree[nodeAt(parent)].children.begin + row);
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOf(snapshot_->tree[nodeAt(index)].parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return snapshot_ ? 1 : 0;
    const Stretch children = snapshot_->tree[nodeAt(parent)].children;
    return children.end > knownNodes_ ? 0 : children.size();
}

bool OutlineModel::hasChildren(const QModelIndex& parent) const
{
    return parent.isValid() ? !snapshot_->tree[nodeAt(parent)].position.over() : snapshot_ != nullptr;
}

bool OutlineModel::canFetchMore(const QModelIndex& parent) const
{
    return hasChildren(parent) && rowCount(parent) == 0;
}

void OutlineModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        controller_.setOpen(nodeAt(parent), true);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return describe(snapshot_->tree, nodeAt(index), display_.style());
}

void OutlineModel::reset()
{
    beginResetModel();
    snapshot_ = controller_.snapshot();
    knownNodes_ = snapshot_ ? snapshot_->tree.size() : 0;
    endResetModel();
}

void OutlineModel::adoptNewNodes()
{
    constexpr int mostToInsert = 64;
    if (controller_.snapshot()->tree.size() - knownNodes_ > mostToInsert) {
        reset();
        return;
    }
    snapshot_ = controller_.snapshot();
    const MoveTree& tree = snapshot_->tree;
    while (knownNodes_ < tree.size()) {
        const int parent = tree[knownNodes_].parent;
        const int count = tree[parent].children.size();
        beginInsertRows(indexOf(parent), 0, count - 1);
        knownNodes_ += count;
        endInsertRows();
    }
}

} // namespace ws
