#pragma once

#include "coins/dealing/row_search.h"
#include "control/learn/guide.h"

namespace ws {

/// One puzzle after another of the same grade.
class PuzzleGuide : public Guide {
    Q_OBJECT

public:
    PuzzleGuide(Workspace& workspace, Grade grade, Seed seed);

    /// Reads a code that was shared, such as "M-4711". Throws Refusal.
    static std::pair<Grade, Seed> readCode(const QString& code);

    void start() override;
    void next() override;

private:
    QChar letter() const;
    QString solvedKey() const { return QStringLiteral("puzzlesSolved/") + letter(); }
    void showCard();
    void judge();

    Grade grade_;
    Seed seed_;
    bool solved_ = false;
    RowPtr row_;
    JobChannel search_;
};

} // namespace ws
