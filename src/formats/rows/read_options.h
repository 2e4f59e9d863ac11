#pragma once

#include "coins/rules/rules.h"
#include "formats/refusal.h"
#include "formats/rows/amount_parser.h"

#include <optional>
#include <vector>

namespace ws {

/// The user's answers to what a text can leave open.
struct ReadOptions {
    static constexpr QStringView allColumns = u"all";
    static constexpr int allGames = -1;

    std::optional<bool> countLine{};
    std::optional<DecimalMark> decimal{};
    QString column{}; ///< A header's name, a number from 1, or allColumns.
    int game = 0;     ///< Which of several games to read, from 1; allGames; or 0 if there must be only one.
    int maxCoins = limits::storedCoins;
    Rules rules{}; ///< For a row that brings none of its own.
    int threads = 1;
};

/// A text that can be read in more than one way.
class AmbiguousRow : public Refusal {
public:
    struct Reading {
        QString label;
        ReadOptions options; ///< Read again with these to get it.
    };

    AmbiguousRow(QString message, QString option, std::vector<Reading> readings)
        : Refusal(std::move(message)), option_(std::move(option)), readings_(std::move(readings))
    {
    }

    /// The command-line option that decides, with its values.
    const QString& option() const { return option_; }
    const std::vector<Reading>& readings() const { return readings_; }

private:
    QString option_;
    std::vector<Reading> readings_;
};

} // namespace ws
