#pragma once

#include "control/storage/game_loader.h"

#include <QMainWindow>

#include <memory>

namespace ws {

struct Workspace;

/// Wires the window's parts together. The workspace must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    GameLoader& loader();
    const GameKeeper& keeper() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace ws
