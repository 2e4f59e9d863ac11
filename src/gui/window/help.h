#pragma once

#include <QCoreApplication>

class QMenuBar;
class QWidget;

namespace ws {

/// The Help menu's windows. None of them blocks play.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showHowToPlay(QWidget* parent);
    /// Lists the menus' own shortcuts, so it can't go out of date.
    static void showShortcuts(QMenuBar* menus);
    static void showAbout(QWidget* parent);
};

} // namespace ws
