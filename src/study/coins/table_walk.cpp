#include "study/coins/table_walk.h"

#include "formats/words/amount_text.h"
#include "study/coins/listings.h"
#include "study/coins/recurrence.h"

#include <algorithm>

namespace ws {

TableWalk::TableWalk(const RowPtr& row)
    : Walkthrough(tableListing(*row)), row_(row), table_(row, row->graph().opening(), {}),
      steps_{{Step::Kind::Start, table_.top()}}
{
    for (int order = 0; order < table_.cellCount(); ++order) {
        const State cell = table_.filledAt(order);
        if (cell.coinsLeft > 1)
            steps_.push_back({Step::Kind::Read, cell});
        writtenAt_.push_back(static_cast<int>(steps_.size()));
        steps_.push_back({Step::Kind::Write, cell});
    }
}

Narration TableWalk::narration(int step) const
{
    const auto [kind, cell] = steps_[step];
    const Rules rules = row_->rules();
    const QString letters = Recurrence::inLetters(rules);
    if (kind == Step::Kind::Start)
        return {
            tr("No recursion is needed. Fill the table from the fewest coins up, and every cell finds what it "
               "reads already there."),
            tr("best(%1) is what the player to move collects from those coins.").arg(Recurrence::variables(rules)),
            listing().lineWith("best = ")};
    if (kind == Step::Kind::Read && endsLength(step - 1))
        return {tr("On to %Ln coin(s). %1 reads %2: what the opponent collects after each move.", nullptr,
                   cell.coinsLeft)
                    .arg(Recurrence::name(*row_, cell), namesOf(Recurrence::sources(*row_, cell))),
                letters, listing().lineWith("for ")};
    if (kind == Step::Kind::Read)
        return {tr("%1 reads %2: what the opponent collects after each move.")
                    .arg(Recurrence::name(*row_, cell), namesOf(Recurrence::sources(*row_, cell))),
                letters, listing().lineWith(rules.info().circular ? "else: theirs" : "theirs =")};

    QString sentence = tr("%1. The mover gets whatever the opponent doesn't.");
    if (step + 1 == stepCount())
        sentence = tr("%1. That is the first player's total, from %Ln cell(s).", nullptr, table_.cellCount());
    else if (cell.coinsLeft == 1)
        sentence = tr("%1. One coin leaves the opponent nothing.");
    return {sentence.arg(Recurrence::inNumbers(table_, cell)), letters,
            static_cast<int>(listing().lines.size()) - 1};
}

Glimpse TableWalk::glimpse(Moment moment) const
{
    return {.row = row_, .left = row_->graph().stretchOf(steps_[moment.step].cell), .indexed = true};
}

std::optional<Diagram> TableWalk::diagram(Moment moment, const Room& room) const
{
    const Step& own = steps_[moment.step];
    const bool marks = own.kind != Step::Kind::Start && room.values != Room::Values::ToFillIn;
    const bool sourcesKnown = marks && (!moment.asking || own.kind != Step::Kind::Read);
    const std::vector<State> sources = sourcesKnown ? Recurrence::sources(*row_, own.cell) : std::vector<State>();
    const auto cardOf = [&](State cell) {
        const int written = writtenAt_[table_.fillOrder(cell)];
        const bool filled = written <= moment.stepsDone();
        Diagram::Card card{.ink = filled || room.values == Room::Values::ToFillIn ? Diagram::Ink::Faint
                                                                                  : Diagram::Ink::Ghost,
                           .step = written};
        if (filled && room.values != Room::Values::Hidden)
            card.value = amountText(table_.collects(cell), row_->unit());
        if (marks && cell == own.cell) {
            card.fill = Diagram::Fill::Subject;
            card.value = filled ? card.value : QStringLiteral("?");
        } else if (std::ranges::count(sources, cell) > 0) {
            card.fill = Diagram::Fill::Source;
        }
        return card;
    };
    return Recurrence::grid(table_, cardOf).layOut(room);
}

std::optional<Question> TableWalk::question(int step) const
{
    const auto [kind, cell] = steps_[step];
    if (kind == Step::Kind::Start || cell.coinsLeft == 1)
        return std::nullopt;
    // Which cells are read is the same all along a length, so it is asked once for each.
    if (kind == Step::Kind::Read)
        return endsLength(step - 1) ? askSources(cell) : std::nullopt;
    return Recurrence::askValue(table_, cell);
}

std::vector<Walkthrough::Stride> TableWalk::strides(int step) const
{
    int end = step + 1;
    while (end < stepCount() && !endsLength(end))
        ++end;
    return {{tr("Finish Length"), end < stepCount() ? std::optional(end) : std::nullopt}};
}

/// The first cell of each of the three shortest lengths, the ends of a few lengths, and the last cell.
bool TableWalk::isHighlight(int step) const
{
    constexpr int lengthsShown = 6;
    const State cell = steps_[step].cell;
    const int order = table_.fillOrder(cell);
    const bool firstOfLength = order == 0 || table_.filledAt(order - 1).coinsLeft < cell.coinsLeft;
    const int coinsToGo = table_.top().coinsLeft - cell.coinsLeft;
    if (firstOfLength && cell.coinsLeft <= 3)
        return true;
    return coinsToGo == 0 || (endsLength(step) && (cell.coinsLeft < lengthsShown || coinsToGo == 1));
}

bool TableWalk::endsLength(int step) const
{
    return steps_[step].kind == Step::Kind::Write &&
           (step + 1 == stepCount() || steps_[step + 1].cell.coinsLeft > steps_[step].cell.coinsLeft);
}

QString TableWalk::namesOf(const std::vector<State>& cells) const
{
    constexpr int mostListed = 3;
    QStringList names;
    for (const State cell : cells)
        names << Recurrence::name(*row_, cell);
    return names.size() > mostListed ? names.front() + " … " + names.back() : names.join(u", ");
}

/// The wrong choices are the right one, with some of its cells one place out.
std::optional<Question> TableWalk::askSources(State cell) const
{
    constexpr int mostChoices = 3;
    const std::vector<State> sources = Recurrence::sources(*row_, cell);
    const auto choiceOf = [&](const std::vector<State>& cells) { return namesOf(cells).remove("best"); };
    QStringList choices{choiceOf(sources)};
    for (const auto& [down, across] : {std::pair(1, 0), {0, -1}, {1, 1}, {0, 1}, {-1, 0}}) {
        std::vector<State> moved;
        for (const State source : sources) {
            const auto [row, column] = table_.cellOf(source);
            const bool inGrid = row + down >= 0 && row + down < table_.rows().size() && column + across >= 0;
            const State near = inGrid ? table_.stateAt(row + down, column + across).value_or(source) : source;
            if (near != cell && std::ranges::count(moved, near) == 0)
                moved.push_back(near);
        }
        if (!moved.empty() && !std::ranges::is_permutation(moved, sources) && !choices.contains(choiceOf(moved)) &&
            choices.size() < mostChoices)
            choices << choiceOf(moved);
    }
    if (choices.size() == 1)
        return std::nullopt;
    const QString answer = choices.front();
    std::ranges::rotate(choices, choices.begin() + (cell.coinsLeft + row_->total() % 2 + 1) % choices.size());
    return Question{tr("Which cells does %1 read?").arg(Recurrence::name(*row_, cell)), answer,
                    tr("It reads one cell for each move: the cell of the coins which that move leaves."), choices};
}

} // namespace ws
