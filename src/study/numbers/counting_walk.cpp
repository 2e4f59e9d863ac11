#include "study/numbers/counting_walk.h"

#include "formats/number_text.h"
#include "study/grid_diagram.h"
#include "study/numbers/number_listings.h"

#include <algorithm>

namespace ws {
namespace {

using namespace stepping;

constexpr int mostCharacters = 12;

QString digitText(int digit)
{
    return QChar::fromLatin1(digitCharacter(digit));
}

} // namespace

CountingWalk::CountingWalk(Range range) : Walkthrough(countingListing(range)), range_(std::move(range))
{
    const int base = range_.rule().base;
    steps_.push_back({tr("To count without listing, let W(n, d) be the ways to write n more digits after the digit "
                         "d. With none to write there is one way, so the first row is all 1."),
                      "W = "});
    for (int more = 1; more < range_.longest(); ++more) {
        for (int digit = 0; digit < base; ++digit)
            addFilling({more, digit});
    }

    const Number upToHigh = addCounting(range_.high());
    if (range_.low() == "0")
        return;
    const Digits belowLow = toDigits(fromDigits(range_.low(), base) - 1, base);
    const Number upToLow = addCounting(belowLow);
    steps_.push_back(
        {.sentence = tr("So the range holds %1 − %2 = %3, and not one of them had to be listed.")
                         .arg(numberText(upToHigh), numberText(upToLow), numberText(range_.count())),
         .code = "total = ",
         .question = Question{.prompt = tr("There are %1 up to %2, and %3 up to %4. How many are in the range?")
                                            .arg(numberText(upToHigh), shortened(range_.high(), mostCharacters),
                                                 numberText(upToLow), shortened(belowLow, mostCharacters)),
                              .answer = numberText(range_.count()),
                              .reason = tr("Take those below the range from those up to its end.")},
         .endsPart = true});
}

void CountingWalk::addFilling(Cell cell)
{
    const int base = range_.rule().base;
    const QString name = QStringLiteral("W(%1, %2)").arg(cell.more).arg(digitText(cell.digit));
    Step step{.sentence = {}, .code = "W.append", .cell = cell, .endsPart = cell.digit + 1 == base};
    QStringList followers;
    for (const Automaton::Edge edge : range_.sequence().automaton().edges(cell.digit)) {
        step.sources.push_back({cell.more - 1, edge.digit});
        followers << digitText(edge.digit);
    }
    step.sentence = followers.isEmpty()
                        ? tr("No digit can follow %1, so %2 = 0.").arg(digitText(cell.digit), name)
                        : tr("After %1 can come %2. So %3 = %4.")
                              .arg(digitText(cell.digit),
                                   followers.size() > 10 ? tr("any marked digit") : followers.join(u", "), name,
                                   sumText(step.sources));
    const bool early = cell.more <= 2 && cell.digit <= 1;
    step.isHighlight = early || (step.endsPart && (cell.more <= 3 || cell.more + 1 == range_.longest()));
    if (early || (cell.more <= 4 && cell.digit == base / 2))
        step.question = Question{
            tr("What goes in %1?").arg(name), numberText(sumOf(step.sources)),
            tr("Add up the cells in the row above, for each digit that may follow %1.").arg(digitText(cell.digit))};
    steps_.push_back(std::move(step));
}

Number CountingWalk::addCounting(const Digits& bound)
{
    constexpr int placesHighlighted = 3;
    const Rule rule = range_.rule();
    const int length = static_cast<int>(bound.size());
    Number count = 0;
    const auto add = [&](Step step, const Number& more) {
        count += more;
        step.bound = bound;
        step.tally = tr("%1 so far").arg(shortened(numberText(count), mostCharacters));
        steps_.push_back(std::move(step));
    };

    if (length > 1) {
        const QString purpose =
            (bound == range_.high() ? tr("Now count all up to %1.")
                                    : tr("Those up to %1 are below the range, so count them too."))
                .arg(shortened(bound, mostCharacters));
        Step shorter{.sentence = {}, .code = "count = 1"};
        for (int more = 0; more + 1 < length; ++more) {
            for (int digit = 1; digit < rule.base; ++digit)
                shorter.sources.push_back({more, digit});
        }
        shorter.sentence = tr("%1 First come 0 and the shorter numbers, which start with any digit but 0: 1 + %2.")
                               .arg(purpose, numberText(sumOf(shorter.sources)));
        add(shorter, range_.sequence().countShorterThan(length));
    }

    std::vector<std::vector<Cell>> groups(length);
    range_.sequence().forEachGroupBelow(bound, [&](int place, Automaton::Edge edge) {
        groups[place].push_back({length - 1 - place, edge.digit});
    });
    const std::optional<int> broken = rule.firstBreak(bound);
    for (int place = 0; place < (broken ? *broken + 2 : length); ++place) {
        const auto pattern = [&](int digit) {
            return shortened(bound.substr(0, place) + digitCharacter(digit) + Digits(length - 1 - place, '_'),
                             mostCharacters);
        };
        QString forms;
        if (!groups[place].empty())
            forms = tr(", such as %1").arg(pattern(groups[place].back().digit));
        const QString group = (place == 0 ? tr("Those as long as %1 with a lower first digit")
                                          : tr("Those that match %1 up to the marked digit, and are lower there"))
                                  .arg(shortened(bound, mostCharacters)) +
                              forms;
        Step step{.sentence = groups[place].empty() ? tr("%1: there are none.").arg(group)
                                                    : tr("%1: %2.").arg(group, sumText(groups[place])),
                  .code = "count +=",
                  .sources = groups[place],
                  .place = place,
                  .isHighlight = place < placesHighlighted};
        if (!groups[place].empty() && place < placesHighlighted)
            step.question = Question{tr("%1: how many are there?").arg(group), numberText(sumOf(groups[place])),
                                     tr("Add up the marked cells, one for each digit that can stand there.")};
        add(step, sumOf(groups[place]));
    }

    const QString total = numberText(count + (broken ? 0 : 1));
    if (broken)
        add({.sentence = tr("%1 can't follow %2, so no more share the bound's digits. That makes %3 up to %4.")
                             .arg(QChar::fromLatin1(bound[*broken + 1]), QChar::fromLatin1(bound[*broken]), total,
                                  shortened(bound, mostCharacters)),
             .code = "if not fits",
             .place = *broken + 1,
             .endsPart = true},
            0);
    else
        add({.sentence = tr("%1 is a stepping number itself. That makes %2 up to it.")
                             .arg(shortened(bound, mostCharacters), total),
             .code = "count + 1",
             .endsPart = true},
            1);
    return count;
}

Narration CountingWalk::narration(int step) const
{
    return {steps_[step].sentence, tr("W(n, d) = the sum of W(n − 1, e), for each digit e that may follow d"),
            listing().lineWith(steps_[step].code)};
}

Glimpse CountingWalk::glimpse(Moment moment) const
{
    const Step& own = steps_[moment.step];
    const Step& done = steps_[moment.stepsDone()];
    return {
        .digits =
            own.cell ? Digits(1, digitCharacter(own.cell->digit)) : (own.bound.empty() ? range_.high() : own.bound),
        .markedPlace = own.place,
        .tallies = {{tr("From %1 to %2")
                         .arg(shortened(range_.low(), mostCharacters), shortened(range_.high(), mostCharacters)),
                     done.bound == own.bound ? done.tally : QString()}}};
}

std::optional<Diagram> CountingWalk::diagram(Moment moment, const Room& room) const
{
    const Step& own = steps_[moment.step];
    const int base = range_.rule().base;
    GridPlan plan;
    for (int digit = 0; digit < base; ++digit)
        plan.columns.push_back({"d = " + digitText(digit)});
    for (int more = 0; more < range_.longest(); ++more) {
        plan.rows.push_back({QStringLiteral("n = %1").arg(more)});
        for (int digit = 0; digit < base; ++digit) {
            const int filledAt = more == 0 ? 0 : (more - 1) * base + digit + 1;
            const QString value = shortened(numberText(range_.sequence().ways(more, digit)), mostCharacters);
            const bool filled = filledAt <= moment.stepsDone();
            Diagram::Card card{.value = filled ? value : QString(),
                               .ink = filled ? Diagram::Ink::Faint : Diagram::Ink::Ghost,
                               .step = filledAt};
            if (own.cell == Cell{more, digit}) {
                card.fill = Diagram::Fill::Subject;
                card.value = filled ? value : QStringLiteral("?");
            } else if (std::ranges::binary_search(own.sources, Cell{more, digit})) {
                card.fill = Diagram::Fill::Source;
            }
            plan.longestValue = std::max(plan.longestValue, value.size());
            plan.cells.push_back({more, digit, card});
        }
    }
    return plan.layOut(room);
}

std::vector<Walkthrough::Stride> CountingWalk::strides(int step) const
{
    const auto end =
        std::find_if(steps_.begin() + step + 1, steps_.end(), [](const Step& later) { return later.endsPart; });
    return {{tr("Finish Part"),
             end == steps_.end() ? std::nullopt : std::optional(static_cast<int>(end - steps_.begin()))}};
}

Number CountingWalk::sumOf(const std::vector<Cell>& cells) const
{
    Number sum;
    for (const Cell cell : cells)
        sum += range_.sequence().ways(cell.more, cell.digit);
    return sum;
}

QString CountingWalk::sumText(const std::vector<Cell>& cells) const
{
    constexpr int longestWorking = 50;
    QStringList terms;
    for (const Cell cell : cells)
        terms << numberText(range_.sequence().ways(cell.more, cell.digit));
    const QString working = terms.join(u" + ") + " = ";
    return (terms.size() > 1 && working.size() <= longestWorking ? working : QString()) + numberText(sumOf(cells));
}

} // namespace ws
