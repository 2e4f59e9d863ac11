#pragma once

#include "gui/window/main_bar.h"

#include <QFont>

#include <optional>

class QMainWindow;

namespace ws {

class BoardView;
class Exporter;
class LearnPage;
class SideDock;
class SteppingPage;
class TreePage;
struct Workspace;

/// Builds the pages and the dock, decides which are in front, and remembers where the user put them.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Board, Stepping, Learning };

    WindowLayout(Workspace& workspace, QMainWindow& window, Ui::MainWindow& ui, MainBar& bar, Exporter& exporter);
    ~WindowLayout() override;

    BoardView& board() const { return *board_; }
    LearnPage& learnPage() const { return *learnPage_; }
    Page page() const;
    void showPage(Page page);
    /// Brings forward a view, by the name that lessons use for it.
    void showView(const QString& name);
    void focusPage();

private:
    enum class Tab : std::uint8_t { Tree, Table, Review, Compare };

    void buildPages(Exporter& exporter);
    void connectActions();
    void restore();
    void showTab(Tab tab);
    void arrange();
    void present(bool presenting);
    void remember();
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workspace& workspace_;
    QMainWindow& window_;
    Ui::MainWindow& ui_;
    MainBar& bar_;
    BoardView* board_ = nullptr;
    SteppingPage* steppingPage_ = nullptr;
    LearnPage* learnPage_ = nullptr;
    TreePage* treePage_ = nullptr;
    SideDock* dock_ = nullptr;
    std::optional<QFont> usualFont_; ///< Set during a presentation.
};

} // namespace ws
