#pragma once

#include "gui/window/late_page.h"

#include <QDockWidget>

class QMainWindow;
class QStackedWidget;
class QTabBar;

namespace ws {

/// The dock beside the board. Its tabs are its title bar, and it keeps its share of the window's width.
class SideDock : public QDockWidget {
    Q_OBJECT

public:
    /// `foot` stays under whichever page is in front.
    SideDock(QMainWindow& window, QWidget* foot);

    /// It is built when it is first shown. A click in it leaves the keys with the board.
    LatePage<QWidget>& addPage(const QString& title, const std::function<QWidget*()>& build);
    int page() const;
    void showPage(int index);
    /// Moves the focus to the main view of the page in front.
    void focusPage() const;
    void dockAsUsual();

    double share() const { return share_; }
    void setShare(double share);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keepShare();

    static constexpr double usualShare = 0.35;

    QMainWindow& window_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    double share_ = usualShare;
    int sharedWidth_ = 0; ///< The window's width when the share was last applied.
};

} // namespace ws
