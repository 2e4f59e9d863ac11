#pragma once

#include "coins/solving/state_table.h"
#include "study/grid_diagram.h"
#include "study/question.h"

#include <QCoreApplication>

#include <functional>

namespace ws {

/// The one recurrence behind every game: the mover collects the coins left, less what the opponent then collects.
class Recurrence {
    Q_DECLARE_TR_FUNCTIONS(Recurrence)

public:
    /// A part of a game's Notation, with the parameter filled in.
    static QString spelt(Rules rules, std::string_view part);
    /// "i, j"
    static QString variables(Rules rules);
    /// "1, 4"
    static QString indexes(const Row& row, State state);
    /// "best(1, 4)"
    static QString name(const Row& row, State state);

    /// "best(i, j) = sum of the coins − min(best(i + 1, j), best(i, j − 1))"
    static QString inLetters(Rules rules);
    /// "best(1, 4) = 22 − min(7, 13) = 15"
    static QString inNumbers(const StateTable& table, State state);
    /// The base case, and whatever else the recurrence leaves out.
    static QStringList footnotes(Rules rules);
    /// The cells that a state reads. The end of the game has none.
    static std::vector<State> sources(const Row& row, State state);
    static Question askValue(const StateTable& table, State state);

    static GridPlan::Heading heading(const StateTable& table, Qt::Orientation orientation, int section);
    /// The table, with each state's card as `cardOf` makes it.
    static GridPlan grid(const StateTable& table, const std::function<Diagram::Card(State)>& cardOf);
};

/// The most characters that an amount between two others takes.
qsizetype longestAmount(Amount lowest, Amount highest, Unit unit);

} // namespace ws
