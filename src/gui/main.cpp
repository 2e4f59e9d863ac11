#include "control/translations.h"
#include "control/workspace.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("winning-steps");
    QApplication::setApplicationName("winning-steps");
    QApplication::setApplicationDisplayName("Winning Steps");
    QApplication::setApplicationVersion(WINNING_STEPS_VERSION);
    QApplication::setDesktopFileName("org.winningsteps.WinningSteps");
#ifndef Q_OS_MACOS // There it would replace the bundle's sharper icon in the Dock.
    QApplication::setWindowIcon(QPixmap(":/icons/winning-steps.png", "png"));
#endif
    ws::installTranslations();

    ws::Launch launch(QApplication::arguments());
    ws::Workspace workspace;
    ws::MainWindow window(workspace);
    launch.apply(workspace.game, workspace.notices, window.loader());
    window.show();
    return QApplication::exec();
}
