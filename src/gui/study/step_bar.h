#pragma once

#include "control/learn/study.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace ws {

/// The stage's one line of controls: the steps in their sizes or, in a quiz, the means to answer.
class StepBar : public QWidget {
    Q_OBJECT

public:
    explicit StepBar(Study& study);

    /// Adds a small button at the far end, which is there while its action is enabled.
    void addTool(QAction* action);
    void follow();

private:
    QPushButton* addButton(QHBoxLayout& line, const char* name, const QString& text,
                           const std::function<void()>& act);
    QToolButton* addArrow(const char* name, const QIcon& arrow, const QString& text,
                          const std::function<void()>& act);
    /// The buttons for larger steps, or for a question's choices.
    void offer(const QStringList& labels);
    void choose(int option);

    Study& study_;
    QHBoxLayout* line_;
    QHBoxLayout* optionLine_;
    QToolButton* first_;
    QToolButton* back_;
    QToolButton* forward_;
    QList<QPushButton*> options_;
    QLineEdit* reply_;
    QPushButton* check_;
    QPushButton* showMe_;
    QPushButton* next_;
    QPushButton* end_;
    QLabel* place_;
    QPushButton* fresh_;
    QPushButton* quiz_;
};

} // namespace ws
