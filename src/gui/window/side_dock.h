#pragma once

#include <QDockWidget>

class QMainWindow;
class QStackedWidget;
class QTabBar;

namespace ws {

/// Puts a page in a frame that scrolls if it has too little room, so that it never makes the window grow.
QWidget* scrolling(QWidget* page);

/// The dock beside the board. Its tabs are its title bar, and it keeps its share of the window's width.
class SideDock : public QDockWidget {
    Q_OBJECT

public:
    /// `foot` stays under whichever page is in front.
    SideDock(QMainWindow& window, QWidget* foot);

    /// A click in it leaves the keys with the board.
    void addPage(const QString& title, QWidget* page);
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
