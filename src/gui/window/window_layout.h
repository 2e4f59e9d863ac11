#pragma once

#include "control/learn/lesson.h"
#include "gui/learn/learn_page.h"
#include "gui/stepping/stepping_page.h"
#include "gui/study/stage.h"
#include "gui/window/late_page.h"
#include "gui/window/main_bar.h"

#include <QFont>

#include <optional>

class QMainWindow;

namespace ws {

class BoardView;
class Exporter;

class SideDock;

struct Workspace;

/// Builds the pages and the dock, decides which are in front, and remembers where the user put them.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Board, Stepping, Learning, Stage };

    WindowLayout(Workspace& workspace, QMainWindow& window, Ui::MainWindow& ui, MainBar& bar, Exporter& exporter);

    BoardView& board() const { return *board_; }

    SteppingPage& steppingPage() const { return steppingPage_->page(); }
    Page page() const;
    /// The page that the one in front belongs to: the stage has no tab of its own.
    Page home() const;
    void showPage(Page page);
    /// Brings forward the board, and beside it the view that a lesson speaks of.
    void showView(LessonPage::View view);
    void focusPage();
    /// Full screen, with nothing but the page.
    void setPresenting(bool presenting);

signals:
    // From the pages, which may not have been built yet.
    void steppingRangeChanged();
    void lessonChosen(int lesson);
    void puzzleChosen(const QString& name);

private:
    enum class Tab : std::uint8_t { Tree, Table, Review, Compare };

    void buildPages(Exporter& exporter);
    void buildDock(Exporter& exporter);
    void connectActions();
    void restore();
    void showTab(Tab tab);
    void arrange();

    void remember();
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workspace& workspace_;
    QMainWindow& window_;
    Ui::MainWindow& ui_;
    MainBar& bar_;
    BoardView* board_ = nullptr;
    LatePage<SteppingPage>* steppingPage_ = nullptr;
    LatePage<LearnPage>* learnPage_ = nullptr;

    SideDock* dock_ = nullptr;
    LatePage<Stage>* stage_ = nullptr;
    bool presenting_ = false;
};

} // namespace ws
