#pragma once

#include "gui/board/board_layout.h"

#include <QObject>

class QLabel;
class QPushButton;

namespace ws {

/// Screen readers can't see what is painted, so invisible buttons and labels lie over the coins and the words.
class BoardStandIns : public QObject {
    Q_OBJECT

public:
    explicit BoardStandIns(QWidget& board);

    void follow(const BoardState& state, const BoardLayout& layout);
    /// The coins on the table, in words.
    QString rowText() const;

signals:
    void pressed(ws::Move move);

private:
    QWidget& board_;
    std::vector<QPushButton*> buttons_;
    std::vector<Move> moves_; ///< What each button stands for.
    Each<Player, QLabel*> totals_;
    QLabel* value_;
    QLabel* row_;
    QLabel* title_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* goal_;
    QLabel* stars_;
};

} // namespace ws
