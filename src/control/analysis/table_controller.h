#pragma once

#include "coins/solving/stretch_table.h"
#include "control/analysis/analysis.h"
#include "control/analysis/stepper.h"

namespace ws {

/// The table with all that is marked on it. It is a value, so an export can take it to another thread.
struct MarkedTable {
    std::shared_ptr<const StretchTable> table;
    int filled = 0;            ///< How many cells have been filled.
    std::vector<Stretch> path; ///< The stretches that the game has been through, by their size.
    std::optional<Stretch> selected;

    /// Rows are first coins and columns last coins. Below the diagonal the result has no coins.
    Stretch stretchAt(int row, int column) const
    {
        return {table->whole().begin + row, table->whole().begin + column + 1};
    }
    bool isFilled(Stretch cell) const { return cell.size() > 0 && table->fillOrder(cell) < filled; }
    bool onPath(Stretch cell) const { return cell.size() > 0 && path[cell.size()] == cell; }
    /// The selected cell is worked out from this one.
    bool feedsSelected(Stretch cell) const
    {
        return selected && selected->contains(cell) && cell.size() == selected->size() - 2;
    }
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
    bool alwaysWanted() const override { return wanted().size() <= mostCoinsPictured; }
    void compute() override;
    void discard() override;
    Stretch wanted() const;
    void updateMarks();

    MarkedTable marked_;
    Stepper stepper_;
};

} // namespace ws
