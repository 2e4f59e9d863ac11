#include "control/analysis/table_model.h"

#include "formats/words/amount_text.h"
#include "formats/words/move_text.h"
#include "formats/words/wording.h"
#include "study/coins/recurrence.h"

namespace ws {

TableModel::TableModel(const TableController& controller) : marked_(controller.marked())
{
    const auto update = [this, &controller] { follow(controller.marked()); };
    connect(&controller, &Analysis::changed, this, update);
    connect(&controller, &TableController::marksChanged, this, update);
}

QModelIndex TableModel::indexOf(State cell) const
{
    const auto [row, column] = marked_.table->cellOf(cell);
    return index(row, column);
}

std::optional<State> TableModel::stateAt(const QModelIndex& index) const
{
    return index.isValid() ? marked_.table->stateAt(index.row(), index.column()) : std::nullopt;
}

QString TableModel::heading(const StateTable& table, Qt::Orientation orientation, int section)
{
    const auto [index, meaning] = Recurrence::heading(table, orientation, section);
    return meaning.isEmpty() ? index : index + u'\n' + meaning;
}

QString TableModel::legend(Rules rules)
{
    const auto meaning = [&] {
        switch (rules.info().columns) {
        case RulesInfo::Columns::LastCoin:
            return tr("What the mover collects from the stretch that runs from the row's coin to the column's.");
        case RulesInfo::Columns::CoinCount:
            return tr("What the mover collects from the column's number of coins, starting at the row's coin.");
        case RulesInfo::Columns::Reach:
            return tr("What the mover collects from the row's coin on, when up to twice the column's number can be "
                      "taken.");
        case RulesInfo::Columns::None: break;
        }
        return tr("What the mover collects from the row's coin on.");
    };
    const bool fromEnds = rules.info().columns == RulesInfo::Columns::LastCoin || rules.info().circular;
    return meaning() + u' ' +
           (fromEnds ? tr("Arrows: the best end. Gold bars: this game's path.")
                     : tr("Gold bars: this game's path."));
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !marked_.table ? 0 : marked_.table->rows().size();
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !marked_.table ? 0 : marked_.table->columns().size();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    return stateAt(index) ? QAbstractTableModel::flags(index) : Qt::NoItemFlags;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
        return {};
    const std::optional<State> cell = stateAt(index);
    if (!cell)
        return {};
    const StateTable& table = *marked_.table;
    const Row& row = table.row();
    const QString value = amountText(table.collects(*cell), row.unit());
    if (role == Qt::DisplayRole)
        return value;
    Move best;
    while (!table.isBest(*cell, best))
        ++best.number;
    return tr("%1: the mover collects %2, starting with the %3")
        .arg(Wording::stretch(row, row.graph().stretchOf(*cell)), value,
             MoveText::phrase(row, row.graph().take(*cell, best)));
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole || section < 0 ||
        section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    return heading(*marked_.table, orientation, section);
}

void TableModel::follow(const MarkedTable& marked)
{
    if (marked.table != marked_.table) {
        beginResetModel();
        marked_ = marked;
        endResetModel();
    } else if (marked.table) {
        marked_ = marked;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

} // namespace ws
