#pragma once

#include "coins/solving/state_table.h"
#include "control/analysis/analysis.h"

namespace ws {

/// The table with all that is marked on it. It is a value, so an export can take it to another thread.
struct MarkedTable {
    std::shared_ptr<const StateTable> table;

    std::vector<State> path; ///< The states that the game has been through, by their coins left.
    std::optional<State> selected;
    std::vector<State> sources; ///< The cells that the selected one's recurrence names.

    bool onPath(State cell) const { return path[cell.coinsLeft] == cell; }
    bool feedsSelected(State cell) const { return std::ranges::count(sources, cell) > 0; }
};

/// Keeps the table of the whole row or, if that is too long, of the coins left.
class TableController : public Analysis {
    Q_OBJECT

public:
    explicit TableController(Workspace& workspace);

    /// Its table is null until it has been worked out.
    const MarkedTable& marked() const { return marked_; }

    /// The table with the game's path, whether or not it is on show. Throws the obstacle, if there is one.
    Recipe<MarkedTable> recipe() const;

    /// The recurrence for the selected cell, with its numbers; empty if none is selected.
    QString explanation() const;

signals:
    void marksChanged();

private:
    QString findObstacle() const override;
    void compute() override;
    void discard() override;
    State wanted() const;
    int coinsWanted() const { return workspace().game.row().graph().coinsInPlay(wanted()); }
    void updateMarks();

    MarkedTable marked_;
};

} // namespace ws
