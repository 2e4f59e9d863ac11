#pragma once

#include "coins/solving/state_table.h"
#include "study/walkthrough.h"

#include <QCoreApplication>

namespace ws {

/// The table, filled from the fewest coins up.
class TableWalk : public Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(TableWalk)

public:
    explicit TableWalk(const RowPtr& row);

    int stepCount() const override { return static_cast<int>(steps_.size()); }
    Narration narration(int step) const override;
    Glimpse glimpse(Moment moment) const override;
    std::optional<Diagram> diagram(Moment moment, const Room& room) const override;
    std::optional<Question> question(int step) const override;
    std::vector<Stride> strides(int step) const override;
    bool isHighlight(int step) const override;

private:
    struct Step {
        enum class Kind : std::uint8_t { Start, Read, Write };
        Kind kind;
        State cell;
    };

    /// Whether a step writes the last cell with so many coins.
    bool endsLength(int step) const;
    QString namesOf(const std::vector<State>& cells) const;
    std::optional<Question> askSources(State cell) const;

    RowPtr row_;
    StateTable table_;
    std::vector<Step> steps_;
    std::vector<int> writtenAt_; ///< Each cell's step, in the order of filling.
};

} // namespace ws
