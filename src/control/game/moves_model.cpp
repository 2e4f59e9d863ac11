#include "control/game/moves_model.h"

#include "formats/words/wording.h"

namespace ws {

MovesModel::MovesModel(const GameController& game) : game_(game)
{
    connect(&game, &GameController::replaced, this, &MovesModel::reload);
    connect(&game, &GameController::changed, this, &MovesModel::follow);
    reload();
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
    if (role == Qt::ToolTipRole && branches)
        return tr("Another move was also tried here.");
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole)
        return {};
    if (entry == 0)
        return tr("Start");
    const QString move = Wording::move(history.row(), history[history[entry].parent].position, history[entry].move);
    return (branches ? tr("%1. %2 *") : tr("%1. %2")).arg(QString::number(index.row()), move);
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
