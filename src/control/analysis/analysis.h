#pragma once

#include "control/workspace.h"

namespace ws {

/// Something worked out about the game for one dock. It works only while that dock can be seen.
class Analysis : public QObject {
    Q_OBJECT

public:
    void setActive(bool active);
    /// Why there is nothing to show; empty if there is, or soon will be.
    const QString& obstacle() const { return obstacle_; }
    /// The obstacle is only that answers are hidden.
    bool awaitsAnswers() const { return awaitsAnswers_; }
    EngineChannel& job() { return job_; }

signals:
    void changed();

protected:
    explicit Analysis(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    /// The result may be out of date.
    void invalidate();

private:
    /// Why this game can't be analysed, if it can't.
    virtual QString findObstacle() const = 0;
    /// Starts a job, unless the result still holds.
    virtual void compute() = 0;
    virtual void discard() = 0;

    Workspace& workspace_;
    bool active_ = false;
    bool awaitsAnswers_ = false;
    QString obstacle_;
    EngineChannel job_;
};

} // namespace ws
