#pragma once

#include "control/learn/lesson_guide.h"
#include "control/storage/game_loader.h"

#include <QHash>

#include <memory>

namespace ws {

namespace Ui {
class MainWindow;
}
class WindowLayout;

/// The Learn menu, and the two keys of a presenter's clicker.
class LearnCommands : public QObject {
    Q_OBJECT

public:
    LearnCommands(Workspace& workspace, Ui::MainWindow& ui, WindowLayout& layout, GameLoader& loader);

private:
    void beginLesson(int lesson);
    void end();
    void followPage();
    /// Steps whatever is being shown: the stage, or else the lesson, or else the game.
    void step(int direction);
    void enableSteps();

    Workspace& workspace_;
    Ui::MainWindow& ui_;
    WindowLayout& layout_;
    std::unique_ptr<LessonGuide> guide_;
    QHash<int, int> pagesLeftAt_; ///< By lesson.
};

} // namespace ws
