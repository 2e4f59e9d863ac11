#include "control/analysis/table_model.h"

#include "formats/words/amount_text.h"

namespace ws {

TableModel::TableModel(const TableController& controller) : marked_(controller.marked())
{
    const auto update = [this, &controller] { follow(controller.marked()); };
    connect(&controller, &Analysis::changed, this, update);
    connect(&controller, &TableController::marksChanged, this, update);
}

QModelIndex TableModel::indexOf(Stretch cell) const
{
    const int origin = marked_.table->whole().begin;
    return index(cell.begin - origin, cell.end - 1 - origin);
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !marked_.table ? 0 : marked_.table->whole().size();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    return index.isValid() && index.row() <= index.column() ? QAbstractTableModel::flags(index) : Qt::NoItemFlags;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
        return {};
    const Stretch cell = marked_.stretchAt(index.row(), index.column());
    if (!marked_.isFilled(cell))
        return {};
    const StretchTable& table = *marked_.table;
    const QString value = amountText(table.collects(cell), table.row().unit());
    if (role == Qt::DisplayRole)
        return value;
    QString end = table.isBest(cell, End::Left) ? tr("the left") : tr("the right");
    if (table.isBest(cell, End::Left) && table.isBest(cell, End::Right))
        end = tr("either end");
    return tr("Coins %1 to %2: the mover collects %3, starting from %4")
        .arg(QString::number(cell.begin + 1), QString::number(cell.end), value, end);
}

QVariant TableModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole || section < 0 || section >= rowCount())
        return {};
    const Row& row = marked_.table->row();
    return amountText(row[marked_.table->whole().begin + section], row.unit());
}

void TableModel::follow(const MarkedTable& marked)
{
    if (marked.table != marked_.table) {
        beginResetModel();
        marked_ = marked;
        endResetModel();
    } else if (marked.table) {
        marked_ = marked;
        emit dataChanged(index(0, 0), index(rowCount() - 1, rowCount() - 1));
    }
}

} // namespace ws
