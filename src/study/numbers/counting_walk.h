#pragma once

#include "stepping/range.h"
#include "study/walkthrough.h"

#include <QCoreApplication>

namespace ws {

/// The table W(n, d), filled cell by cell, and then the cells that each bound's digits pick from it.
class CountingWalk : public Walkthrough {
    Q_DECLARE_TR_FUNCTIONS(CountingWalk)

public:
    static constexpr int mostDigits = 30;

    /// Requires a rule that doesn't want every digit, and bounds of at most mostDigits.
    explicit CountingWalk(stepping::Range range);

    int stepCount() const override { return static_cast<int>(steps_.size()); }
    Narration narration(int step) const override;
    Glimpse glimpse(Moment moment) const override;
    std::optional<Diagram> diagram(Moment moment, const Room& room) const override;
    std::optional<Question> question(int step) const override { return steps_[step].question; }
    std::vector<Stride> strides(int step) const override;
    bool isHighlight(int step) const override { return steps_[step].isHighlight; }

private:
    struct Cell {
        int more = 0;
        int digit = 0;
        auto operator<=>(const Cell&) const = default;
    };

    struct Step {
        QString sentence;
        QString code;                ///< A part of its line.
        std::optional<Cell> cell{};  ///< The one being filled.
        std::vector<Cell> sources{}; ///< Those being added up.
        stepping::Digits bound{};    ///< The one being counted up to,
        int place = -1;              ///< and its digit in hand.
        QString tally{};
        std::optional<Question> question{};
        bool isHighlight = true;
        bool endsPart = false;
    };

    void addFilling(Cell cell);
    /// Returns the count from 0 up to the bound.
    stepping::Number addCounting(const stepping::Digits& bound);
    stepping::Number sumOf(const std::vector<Cell>& cells) const;
    /// "3 + 4 = 7"
    QString sumText(const std::vector<Cell>& cells) const;

    stepping::Range range_;
    std::vector<Step> steps_;
};

} // namespace ws
