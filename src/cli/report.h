#pragma once

#include "coins/analysis/review.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace ws::cli {

/// An answer, gathered both for people and as JSON.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(int coins, Unit unit);

    void addSolution(const GameGraph& graph, const MoveValues& values, Amount total);
    void addLine(const Row& row, const Line& line);
    /// Each move, the totals and the line.
    void addGame(const Row& row, const Line& line);
    /// The same, with what each move cost.
    void addReview(const Row& row, const Line& line, const std::vector<ReviewedMove>& moves);

    QString text(bool asJson) const;

private:
    void addTotals(Amount first, Amount second);

    Unit unit_;
    QJsonObject json_;
    QStringList lines_;
};

} // namespace ws::cli
