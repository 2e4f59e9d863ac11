#pragma once

#include "coins/analysis/luck.h"
#include "coins/analysis/tournament.h"
#include "control/analysis/analysis.h"

namespace ws {

/// Plays the strategies against each other: all of them on this row, or two of them on every order of its coins.
class CompareController : public Analysis {
    Q_OBJECT

public:
    explicit CompareController(Workspace& workspace);

    /// Empty until they have been played.
    const std::vector<Pairing>& pairings() const { return pairings_; }
    /// Borrows the board for one of those games, stopped before the first move that leaves best play.
    void replay(int pairing);

    const std::optional<Luck>& luck() const { return luck_; }
    void measureLuck(Seats seats);
    void forgetLuck();
    QString luckSummary() const;
    JobChannel& luckJob() { return luckJob_; }

signals:
    void luckChanged();

private:
    QString findObstacle() const override;
    void compute() override;
    void discard() override;

    std::vector<Pairing> pairings_;
    std::optional<PlayOptions> playedWith_;
    std::optional<Luck> luck_;
    EngineChannel replayJob_;
    JobChannel luckJob_;
};

} // namespace ws
