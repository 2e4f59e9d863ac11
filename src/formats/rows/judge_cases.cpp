#include "formats/rows/judge_cases.h"

#include <algorithm>
#include <span>

namespace ws {
namespace {

/// How far one way of reading the entries gets.
struct Trial {
    qint64 cases = 0;
    bool ownLines = false; ///< The counts have lines to themselves.
    bool closed = false;   ///< A 0 ends the cases.
    bool fits = false;
};

Trial tryCases(std::span<const Entry> entries, bool complete)
{
    const auto endsLine = [&](std::size_t at) {
        return at + 1 == entries.size() || entries[at + 1].line != entries[at].line;
    };
    Trial trial{.ownLines = !entries.empty() && endsLine(0)};
    for (std::size_t at = 0; at < entries.size();) {
        const std::optional<qint64> count = countIn(entries[at]);
        if (count == 0 && at + 1 == entries.size() && trial.cases > 0) {
            trial.closed = true;
            break;
        }
        if (count.value_or(0) == 0)
            return trial;
        const std::size_t last = at + static_cast<std::size_t>(*count);
        if (last >= entries.size()) {
            const bool rightForm = at + 1 == entries.size() || endsLine(at) == trial.ownLines;
            trial.fits = !complete && rightForm && (trial.ownLines || entries[at].line == entries.back().line);
            return trial;
        }
        if (endsLine(at) != trial.ownLines || !endsLine(last) ||
            (!trial.ownLines && entries[last].line != entries[at].line))
            return trial;
        ++trial.cases;
        at = last + 1;
    }
    trial.fits = !entries.empty();
    return trial;
}

} // namespace

std::optional<qint64> countIn(const Entry& entry)
{
    constexpr int mostDigits = 18;
    const bool digits =
        !entry.text.empty() && entry.text.size() <= mostDigits && std::ranges::all_of(entry.text, isDigit);
    return digits ? std::optional(entry.text.toLongLong()) : std::nullopt;
}

std::optional<JudgeCases> judgeCasesIn(const std::vector<Entry>& entries, bool complete, const ReadOptions& options)
{
    if (entries.size() < 2 || !countIn(entries.front()) || options.countLine == false)
        return std::nullopt;
    const bool asked = options.countLine || options.game != 0;
    const bool oneColumn = std::ranges::all_of(entries, [](const Entry& entry) { return entry.column == 0; });
    const bool oneLine = entries.front().line == entries.back().line;
    if ((oneColumn || oneLine) && !options.countLine)
        return std::nullopt;

    const Trial plain = tryCases(entries, complete);
    const qint64 number = *countIn(entries.front());
    const Trial under = plain.ownLines ? tryCases(std::span(entries).subspan(1), complete) : Trial();
    const bool numberFits = under.fits && (complete ? under.cases == number : under.cases <= number);
    // The start of a long row can pass for the start of a case, so there it takes more to choose the number.
    if (numberFits && (complete || !plain.fits || (under.ownLines && !oneColumn)))
        return JudgeCases{.numbered = true, .several = number > 1};

    // Counts in front, with nothing else to vouch for them, could be a table's first column.
    const bool ragged =
        std::ranges::any_of(entries, [&](const Entry& e) { return e.column == 0 && e.text != entries[0].text; });
    if (plain.fits && (plain.ownLines || plain.closed || ragged || asked))
        return JudgeCases{.numbered = false, .several = plain.cases > 1};

    // Cases with a slip further on are still read as cases, so that the message can name the slip.
    if (!oneColumn && under.ownLines && under.cases > 0 && under.cases >= plain.cases)
        return JudgeCases{.numbered = true};
    const auto afterFirst = std::span(entries).subspan(plain.cases > 0 ? number + 1 : 0);
    const bool secondCount = plain.cases > 0 && !afterFirst.empty() && countIn(afterFirst[0]) &&
                             (afterFirst.size() == 1 || afterFirst[1].column == 0);
    if (plain.ownLines ? secondCount && !oneColumn : options.countLine.has_value())
        return JudgeCases{};
    return std::nullopt;
}

} // namespace ws
