#pragma once

#include "coins/game/seat.h"
#include "study/walkthrough.h"

#include <QCoreApplication>

namespace ws {

/// A whole game, move by move, in which both players are greedy or both play their best.
class PlayWalk : public Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(PlayWalk)

public:
    enum class Manner : std::uint8_t { Greedy, Best };

    PlayWalk(RowPtr row, Manner manner);

    int stepCount() const override { return static_cast<int>(positions_.size()); }
    Narration narration(int step) const override;
    Glimpse glimpse(Moment moment) const override;
    std::optional<Question> question(int step) const override;
    bool isHighlight(int step) const override;

private:
    QString moveAt(int step) const;

    RowPtr row_;
    Manner manner_;
    Line line_;
    std::vector<Position> positions_; ///< After each step.
    int bestOpenings_ = 0;
    Amount greedyTotal_ = 0; ///< Player 1's, if both are greedy.
};

} // namespace ws
