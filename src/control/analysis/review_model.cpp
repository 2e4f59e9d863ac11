#include "control/analysis/review_model.h"

#include "formats/words/amount_text.h"
#include "formats/words/move_text.h"
#include "formats/words/wording.h"

namespace ws {

ReviewModel::ReviewModel(const ReviewController& controller) : controller_(controller)
{
    connect(&controller, &ReviewController::movesAboutToChange, this, &ReviewModel::beginResetModel);
    connect(&controller, &ReviewController::movesChanged, this, &ReviewModel::endResetModel);
}

int ReviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(controller_.moves().size());
}

QVariant ReviewModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Row& row = controller_.row();
    const ReviewedMove& move = controller_.moves()[index.row()];
    switch (index.column()) {
    case MoveColumn:
        return tr("%1. %2").arg(QString::number(index.row() + 1), Wording::move(row, move.before, move.move));
    case PlayerColumn: return controller_.style().name(move.before.mover());
    case CostColumn: return move.loss == 0 ? QString() : amountText(move.loss, row.unit());
    default: return MoveText::verdict(row.rules(), move.verdict);
    }
}

QVariant ReviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Move"), tr("By"), tr("Cost"), tr("Verdict")}.value(section);
}

} // namespace ws
