#pragma once

#include "control/game/display_options.h"
#include "control/learn/study.h"
#include "control/notices.h"

#include <QWidget>

class QPushButton;

namespace ws {

class Caption;
class DiagramView;
class Exporter;
class StageTop;
class StepBar;
struct Exportable;

/// The page on which a walkthrough is stepped, quizzed or presented. Its text grows with it.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Study& study, DisplayOptions& display, Notices& notices, Exporter& exporter, QAction* leave);

    QSize minimumSizeHint() const override { return {240, 140}; }
    /// It fits whatever room it has, and is never scrolled.
    int heightForWidth(int) const override { return 0; }

private:
    void addTools(Notices& notices, Exporter& exporter, QAction* leave);
    void follow();
    void showWords();
    void showDiagram();
    /// Show answers is the coin game's switch.
    bool concealed() const
    {
        return !display_.answers() && study_.walkthrough() != nullptr &&
               study_.course()->subject == Course::Subject::Coins;
    }
    Room::Values values() const { return concealed() ? Room::Values::Hidden : Room::Values::Shown; }
    /// What is said, unless the answers are hidden.
    Study::Words words() const;
    Exportable exportable() const;

    void resizeEvent(QResizeEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;

    Study& study_;
    DisplayOptions& display_;
    StageTop* top_;
    DiagramView* view_;
    Caption* aside_;
    Caption* sentence_;
    QPushButton* showAnswers_;
    StepBar* bar_;
    QAction* copyCode_ = nullptr;
    double em_ = 16;
    WalkthroughPtr shown_; ///< What the view has now,
    Moment shownAt_;       ///< and where.
};

} // namespace ws
