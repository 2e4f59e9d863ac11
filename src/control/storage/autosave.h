#pragma once

#include "control/workspace.h"

#include <QDir>
#include <QLockFile>

namespace ws {

/// Keeps the game in hand on disk. Each open window locks a folder of its own, so none overwrites another's game.
/// The row is written once, and after that only the moves.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Resumes the latest game that no other window holds.
    explicit Autosave(Workspace& workspace);
    ~Autosave() override;

private:
    bool claim(const QString& folder);
    void resume();
    void save();

    Workspace& workspace_;
    QDir root_;
    QDir folder_;
    std::optional<QLockFile> lock_;
    QTimer delay_;
    bool saving_ = false;
    bool failing_ = false;
    // Only jobs touch these two, once the game has been resumed.
    RowPtr writtenRow_;
    QString rowFile_;
    Worker writer_;
};

} // namespace ws
