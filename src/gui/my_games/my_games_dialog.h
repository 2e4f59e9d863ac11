#pragma once

#include "control/storage/my_games_model.h"
#include "ui_my_games_dialog.h"

#include <QSortFilterProxyModel>

namespace ws {

/// Lists the kept games. A click or Enter opens one, and its bin or the Delete key asks to delete it.
class MyGamesDialog : public QDialog {
    Q_OBJECT

public:
    MyGamesDialog(GameKeeper& keeper, QWidget* parent);

private:
    void openGame(const QModelIndex& index);
    void askToDelete(const QModelIndex& index);
    void chooseAmong(int first, int last);
    void showTotal();
    bool eventFilter(QObject* watched, QEvent* event) override;

    Ui::MyGamesDialog ui_{};
    GameKeeper& keeper_;
    MyGamesModel model_;
    QSortFilterProxyModel found_;
    bool binPressed_ = false;
};

} // namespace ws
