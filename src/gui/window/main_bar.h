#pragma once

#include <QObject>

class QAction;
class QTabBar;

namespace ws {

namespace Ui {
class MainWindow;
}
class JobProgress;

/// Fills the one bar above the board. It shows only what applies to the page in front.
class MainBar : public QObject {
    Q_OBJECT

public:
    /// What applies to the page in front.
    struct Offer {
        bool stepping = false; ///< The Stepping Numbers tab, in place of the coin game and its buttons.
        bool answers = false;
        bool analysis = false;
    };

    explicit MainBar(Ui::MainWindow& ui);

    JobProgress& progress() const { return *progress_; }
    void follow(Offer offer);

private:
    QTabBar* tabs_;
    JobProgress* progress_;
    QList<QAction*> ofCoinGame_;
    QAction* answers_;
    QAction* analysis_;
};

} // namespace ws
