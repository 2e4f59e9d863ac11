#pragma once

#include "gui/window/docks.h"

#include <QFont>
#include <QTimer>

#include <optional>

namespace ws {

namespace Ui {
class MainWindow;
}
class Exporter;
class SteppingPage;
class TreePage;
struct Workspace;

/// Builds the tabs and docks, decides which are in front, and remembers where the user put them.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    WindowLayout(Workspace& workspace, QMainWindow& window, Ui::MainWindow& ui, Exporter& exporter);
    ~WindowLayout() override;

    /// Brings forward a view, by the name that lessons use for it.
    void showView(const QString& name);
    bool showsGame() const;

private:
    void buildPages(Exporter& exporter);

    void connectActions();

    void showBoard();
    void showDock(QDockWidget* dock);
    void makeWayForTab();

    void present(bool presenting);
    void remember();
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workspace& workspace_;
    QMainWindow& window_;
    Ui::MainWindow& ui_;
    TreePage* treePage_ = nullptr;
    SteppingPage* steppingPage_ = nullptr;
    Docks docks_{window_};
    QDockWidget* tree_ = nullptr;
    QDockWidget* table_ = nullptr;
    QDockWidget* compare_ = nullptr;
    QDockWidget* review_ = nullptr;
    QDockWidget* moves_ = nullptr;

    std::optional<QFont> fontSetAside_; ///< The usual font, during a presentation.
    bool movesSetAside_ = false;
    QTimer rememberSoon_;
};

} // namespace ws
