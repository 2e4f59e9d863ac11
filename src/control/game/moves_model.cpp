#include "control/game/moves_model.h"

#include "formats/words/amount_text.h"
#include "formats/words/wording.h"

namespace ws {

MovesModel::MovesModel(const GameController& game) : game_(game)
{
    connect(&game, &GameController::replaced, this, &MovesModel::reload);
    connect(&game, &GameController::changed, this, &MovesModel::follow);
    reload();
}

QString MovesModel::longestLabel(const Row& row)
{
    const Amount largest = -row.lowest() > row.highest() ? row.lowest() : row.highest();
    return tr("%1: %2").arg(QString::number(row.size()), amountText(withAllDecimals(largest), row.unit()));
}

int MovesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : path_.size();
}

QVariant MovesModel::data(const QModelIndex& index, int role) const
{
    // A view may ask between the game's change and the reset that follows it.
    const History& history = game_.history();
    if (!index.isValid() || path_[index.row()] >= history.size())
        return {};
    const int entry = path_[index.row()];
    const bool branches = history.alternative(entry) != History::none;
    if (entry == 0)
        return role == Qt::DisplayRole ? tr("Start") : QVariant();
    const Position& before = history[history[entry].parent].position;
    const ValueStyle style{.you = loneHuman(game_.game().seats)};
    const QString number = QString::number(index.row());
    switch (role) {
    case sideRole: return static_cast<int>(style.side(before.mover()));
    case Qt::DisplayRole: {
        const Amount taken = history.row().sum(before.take(history.row(), history[entry].move).coins);
        return (branches ? tr("%1: %2 *") : tr("%1: %2")).arg(number, amountText(taken, history.row().unit()));
    }
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return (branches ? tr("%1. %2 took the %3. Another move was also tried here.") : tr("%1. %2 took the %3."))
            .arg(number, style.name(before.mover()), Wording::move(history.row(), before, history[entry].move));
    default: return {};
    }
}

void MovesModel::reload()
{
    beginResetModel();
    path_ = game_.history().path();
    endResetModel();
}

void MovesModel::follow()
{
    const SharedVector<int>& path = game_.history().path();
    if (path.back() == path_.back())
        return;
    if (path.size() <= path_.size() || path[path_.size() - 1] != path_.back()) {
        reload();
        return;
    }
    beginInsertRows({}, path_.size(), path.size() - 1);
    path_ = path;
    endInsertRows();
}

} // namespace ws
