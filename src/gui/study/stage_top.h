#pragma once

#include "control/learn/study.h"

#include <QWidget>

class QLabel;

namespace ws {

class FeltButton;

/// The top of the stage: the board as a strip, with the topic's name to choose another by, and the code beside it.
class StageTop : public QWidget {
    Q_OBJECT

public:
    explicit StageTop(Study& study);

    /// `em` is the size of the stage's text.
    void follow(double em);
    /// How tall it should be over a diagram, on a stage of some height.
    int heightOn(int stage) const;

private:
    void listTopics();
    void place();
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { place(); }

    Study& study_;
    FeltButton* title_;
    QLabel* code_; ///< Holds the code for screen readers, and shows nothing.
    double em_ = 16;
};

} // namespace ws
