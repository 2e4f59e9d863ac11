#pragma once

#include "study/diagram.h"

#include <QStringList>

namespace ws {

/// A table to be drawn.
struct GridPlan {
    /// "i = 2", and what that stands for.
    struct Heading {
        QString index;
        QString meaning{};
    };

    struct Cell {
        int row = 0;
        int column = 0;
        Diagram::Card card{};
    };

    std::vector<Heading> rows{};
    std::vector<Heading> columns{};
    std::vector<Cell> cells{};
    QStringList footnotes{};
    qsizetype longestValue = 2; ///< In characters, at any step.

    /// The width at which it is comfortable to read.
    double widthWanted(double em) const;
    Diagram layOut(const Room& room) const;
};

} // namespace ws
