#pragma once

#include "control/learn/lesson_guide.h"
#include "ui_learn_panel.h"

#include <QPointer>

namespace ws {

/// Shows a lesson's or a puzzle's card above the board.
class LearnPanel : public QFrame {
    Q_OBJECT

public:
    explicit LearnPanel(QWidget* parent = nullptr);

    /// Appears with the guide's first card, and goes when the guide does.
    void follow(LessonGuide& guide);
    /// Takes the focus if the card asks for a number, and says whether it did.
    bool focusAnswer();

signals:
    /// The user is back in the game, to make a move.
    void retrying();

private:
    void refresh();

    Ui::LearnPanel ui_{};
    QPointer<LessonGuide> guide_;
};

} // namespace ws
