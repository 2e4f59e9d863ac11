// The least that a window like ours can cost to start: a menu, a tab and a dock.

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QTabWidget>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.menuBar()->addMenu("&Game");
    auto* tabs = new QTabWidget;
    tabs->addTab(new QWidget, "Coin Game");
    window.setCentralWidget(tabs);
    window.addDockWidget(Qt::RightDockWidgetArea, new QDockWidget("Analysis"));
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
