#pragma once

#include "control/storage/game_loader.h"

#include <QCommandLineParser>

namespace ws {

/// What the window was asked to open: on its command line or, on macOS, by the Finder.
class Launch : public QObject {
    Q_OBJECT

public:
    /// Exits, as usual, for --help, --version or an unknown option.
    explicit Launch(const QStringList& arguments);

    /// Whatever is wrong is shown in the window, and leaves the game in hand as it was.
    void apply(GameController& game, Notices& notices, GameLoader& loader);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QCommandLineParser parser_;
    GameLoader* loader_ = nullptr;
};

} // namespace ws
