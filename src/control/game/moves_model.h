#pragma once

#include "control/game/game_controller.h"

#include <QAbstractListModel>

namespace ws {

/// The opening position, and then each move of the line that Undo and Redo walk along.
class MovesModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The side that made a row's move, as for ValueStyle::side(); nothing for the opening position.
    static constexpr int sideRole = Qt::UserRole;

    explicit MovesModel(const GameController& game);

    int entryAt(int row) const { return path_[row]; }
    /// About the widest that a move's label can be. That of a move that takes several coins may be wider.
    static QString longestLabel(const Row& row);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void reload();
    void follow();

    const GameController& game_;
    SharedVector<int> path_; ///< As the views last heard of it.
};

} // namespace ws
