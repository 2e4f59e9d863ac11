#pragma once

#include <QObject>

class QAction;

namespace ws {

namespace Ui {
class MainWindow;
}
struct Workspace;

/// The View menu's switches, which are remembered from one run to the next.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(Workspace& workspace, Ui::MainWindow& ui);

private:
    void connectThemes(const QList<QAction*>& themes);

    Workspace& workspace_;
};

} // namespace ws
