#pragma once

#include "coins/analysis/review.h"
#include "control/analysis/analysis.h"

namespace ws {

/// Judges each move of the line that is being played.
class ReviewController : public Analysis {
    Q_OBJECT

public:
    explicit ReviewController(Workspace& workspace) : Analysis(workspace) {}

    ValueStyle style() const { return workspace().display.style(); }

    /// Empty until they have been judged.
    const std::vector<ReviewedMove>& moves() const { return moves_; }
    /// The row that moves() were played on. Requires some.
    const Row& row() const { return *row_; }
    /// The move that most needs looking at: the worst mistake, a human's if there is one. Requires some moves.
    int turningPoint() const;
    QString summary() const;

    /// Previews the position in which a move was made.
    void preview(int move);

signals:
    void movesAboutToChange();
    void movesChanged();

private:
    QString findObstacle() const override;
    void compute() override;
    void discard() override;
    void setMoves(std::vector<ReviewedMove> moves);

    RowPtr row_;
    std::vector<ReviewedMove> moves_;
    int reviewedTip_ = History::none;
};

} // namespace ws
