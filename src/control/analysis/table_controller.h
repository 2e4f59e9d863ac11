#pragma once

#include "coins/solving/state_table.h"
#include "control/analysis/analysis.h"
#include "control/analysis/stepper.h"

namespace ws {

/// The table with all that is marked on it. It is a value, so an export can take it to another thread.
struct MarkedTable {
    std::shared_ptr<const StateTable> table;
    int filled = 0;          ///< How many cells have been filled.
    std::vector<State> path; ///< The states that the game has been through, by their coins left.
    std::optional<State> selected;
    std::vector<State> sources; ///< The cells that the selected one's recurrence names.

    bool isFilled(State cell) const { return table->fillOrder(cell) < filled; }
    bool onPath(State cell) const { return path[cell.coinsLeft] == cell; }
    bool feedsSelected(State cell) const { return std::ranges::count(sources, cell) > 0; }
};

/// Keeps the table of the whole row or, if that is too long, of the coins left.
class TableController : public Analysis {
    Q_OBJECT

public:
    /// A table of up to this many coins can be a picture, and is always ready to be exported.
    static constexpr int mostCoinsPictured = 60;

    explicit TableController(Workspace& workspace);

    /// Its table is null until it has been worked out.
    const MarkedTable& marked() const { return marked_; }
    /// Steps through the fill, one cell at a time.
    Stepper& stepper() { return stepper_; }
    /// The recurrence for the selected cell, with its numbers; empty if none is selected.
    QString explanation() const;

signals:
    void marksChanged();

private:
    QString findObstacle() const override;
    bool alwaysWanted() const override { return coinsWanted() <= mostCoinsPictured; }
    void compute() override;
    void discard() override;
    State wanted() const;
    int coinsWanted() const { return workspace().game.row().graph().coinsInPlay(wanted()); }
    void updateMarks();

    MarkedTable marked_;
    Stepper stepper_;
};

} // namespace ws
