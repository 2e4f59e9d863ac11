#pragma once

#include <QObject>

class QAction;

namespace ws {

namespace Ui {
class MainWindow;
}
class DisplayOptions;

/// The View menu's switches, which are remembered from one run to the next.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(DisplayOptions& display, Ui::MainWindow& ui);

private:
    void connectThemes(const QList<QAction*>& themes);

    DisplayOptions& display_;
};

} // namespace ws
