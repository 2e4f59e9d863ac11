#pragma once

#include "control/learn/study.h"

namespace ws {

namespace Ui {
class MainWindow;
}
class Exporter;
class WindowLayout;
struct Workspace;
struct Worksheet;

/// The commands that put a course on the stage, present it, or print it.
class StudyCommands : public QObject {
    Q_OBJECT

public:
    StudyCommands(Workspace& workspace, Ui::MainWindow& ui, WindowLayout& layout, Exporter& exporter);

private:
    Study::Bookmark coinsAt(const QString& topic, bool fromHere) const;
    void present(bool presenting);
    void lecture();
    /// Closes the course, and remembers the place unless that is its end.
    void breakOff();
    void save(const Worksheet& worksheet);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workspace& workspace_;
    Ui::MainWindow& ui_;
    WindowLayout& layout_;
    Exporter& exporter_;
    bool presentedFromStage_ = false;
    std::map<Course::Subject, Study::Bookmark> leftOff_; ///< In the lectures on the present game and range.
};

} // namespace ws
