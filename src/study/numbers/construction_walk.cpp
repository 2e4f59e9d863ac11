#include "study/numbers/construction_walk.h"

#include "stepping/construction.h"
#include "study/grid_diagram.h"

#include <algorithm>

namespace ws {
namespace {

using namespace stepping;

QStringList built(int digit, Candidate::Fate fate)
{
    QStringList numbers;
    for (const int offset : constructionOffsets) {
        if (const Candidate candidate = construct(digit, offset); candidate.fate == fate)
            numbers << QString::number(candidate.number);
    }
    return numbers;
}

int keptUpTo(int lastDigit)
{
    qsizetype kept = 0;
    for (int digit = 1; digit <= lastDigit; ++digit)
        kept += built(digit, Candidate::Fate::Kept).size();
    return static_cast<int>(kept);
}

} // namespace

Narration ConstructionWalk::narration(int step) const
{
    const QString aside =
        tr("Add −12, −10, 10 or 12 to three equal digits, and keep the results whose first digit didn't change.");
    if (step == 0)
        return {tr("With three digits there is a shortcut. The second is 1 off the first, and so the third is 0 or "
                   "2 off the first."),
                aside};
    if (step > lastDigit)
        return {tr("Of %1 candidates, %2 are kept: every stepping number from 100 to 999.")
                    .arg(lastDigit * constructionOffsets.size())
                    .arg(keptUpTo(lastDigit)),
                aside};
    QStringList sentences{
        tr("%1 gives %2.").arg(construct(step, 0).number).arg(built(step, Candidate::Fate::Kept).join(u", "))};
    if (const QStringList low = built(step, Candidate::Fate::Borrows); !low.isEmpty())
        sentences << tr("Drop %1: a digit would have to go below 0.").arg(low.join(u", "));
    if (const QStringList high = built(step, Candidate::Fate::Carries); !high.isEmpty())
        sentences << tr("Drop %1: a digit would have to go above 9.").arg(high.join(u", "));
    return {sentences.join(u' '), aside};
}

Glimpse ConstructionWalk::glimpse(Moment moment) const
{
    return {
        .digits = std::to_string(construct(std::clamp(moment.step, 1, lastDigit), 0).number),
        .tallies = {{tr("From 100 to 999"), tr("%1 kept").arg(keptUpTo(std::min(moment.stepsDone(), lastDigit)))}}};
}

std::optional<Diagram> ConstructionWalk::diagram(Moment moment, const Room& room) const
{
    GridPlan plan{.longestValue = 4};
    for (const int offset : constructionOffsets)
        plan.rows.push_back({{}, QString::asprintf("%+d", offset).replace(u'-', u'−')});
    for (int digit = 1; digit <= lastDigit; ++digit) {
        plan.columns.push_back({{}, QString::number(construct(digit, 0).number)});
        for (int row = 0; row < std::ssize(constructionOffsets); ++row) {
            const Candidate candidate = construct(digit, constructionOffsets[row]);
            Diagram::Card card{.ink = Diagram::Ink::Ghost, .step = digit};
            if (digit <= moment.stepsDone()) {
                card.value = QString::number(candidate.number);
                card.struck = candidate.fate != Candidate::Fate::Kept;
                card.ink = card.struck ? Diagram::Ink::Cut : Diagram::Ink::First;
            }
            card.fill = digit == moment.step ? Diagram::Fill::Subject : Diagram::Fill::Paper;
            plan.cells.push_back({row, digit - 1, card});
        }
    }
    return plan.layOut(room);
}

std::optional<Question> ConstructionWalk::question(int step) const
{
    if (step == 0 || step > lastDigit || (step > 2 && step < lastDigit - 1))
        return std::nullopt;
    return Question{
        tr("How many of the four numbers from %1 are kept?").arg(construct(step, 0).number),
        QString::number(built(step, Candidate::Fate::Kept).size()),
        tr("Work out each of the four, and count those that still start with %1 and have three digits.").arg(step)};
}

} // namespace ws
