// What a SearchWalk says and asks.

#include "formats/refusal.h"
#include "formats/words/amount_text.h"
#include "formats/words/move_text.h"
#include "study/coins/roles.h"
#include "study/coins/search_walk.h"

namespace ws {

Narration SearchWalk::narration(int step) const
{
    QString aside = tr("Every value is the total that %1 ends with.").arg(roleOf(tree(), tree().owner()));
    if (prunes())
        aside += u' ' + tr("Each node has its own α and β: they are passed down, and never back up.");
    if (step + 1 == stepCount() && prunes())
        aside =
            tr("Alpha-beta searched %1 of minimax's %Ln position(s), for the same answer.", nullptr, tree().size())
                .arg(grouped(trace_.searched()));
    else if (step + 1 == stepCount())
        aside = tr("Minimax searched the whole tree: %Ln position(s).", nullptr, tree().size());
    const bool sparedCut = askCut(step) && at(step).kind != Kind::Cut;
    return {sparedCut ? tr("α < β, so there is no cut. %1").arg(sentence(step)) : sentence(step), aside,
            codeLine(step)};
}

std::optional<Question> SearchWalk::question(int step) const
{
    const SearchStep& own = at(step);
    const bool max = isMax(own.node);
    if (step == 0)
        return std::nullopt;
    if (std::optional<Question> cut = askCut(step))
        return cut;
    if (own.kind == Kind::Score && step == tree().depth(own.node)) {
        const QString owner = roleOf(tree(), tree().owner());
        return Question{
            tr("%1 No choice is left. What does %2 end with?").arg(arrival(own.node), owner), text(*own.value),
            tr("Add up the coins that %1 has taken, and the last coin too if it is %1's turn.").arg(owner)};
    }
    if (own.kind == Kind::Note && prunes()) {
        const QString returned = text(*resultOf(own.child).value);
        if (max)
            return Question{tr("%1 comes back up to MAX. What is α now?").arg(returned), alphaText(own),
                            tr("α is the most that MAX is sure of: the larger of the old α and what came back.")};
        return Question{
            tr("%1 comes back up to MIN. What is β now?").arg(returned), betaText(own),
            tr("β is the least that MIN can hold the value to: the smaller of the old β and what came back.")};
    }
    if (own.kind == Kind::BackUp && own.bound == Bound::Exact)
        return Question{tr("Every move here has been tried. What is this position worth?"), text(*own.value),
                        max ? tr("MAX moves here, and picks the largest of the values just below.")
                            : tr("MIN moves here, and picks the smallest of the values just below.")};
    return std::nullopt;
}

/// It is asked of the step that follows a note, where both bounds are known.
std::optional<Question> SearchWalk::askCut(int step) const
{
    const SearchStep& note = at(std::max(0, step - 1));
    if (note.kind != Kind::Note || !note.alpha || !note.beta)
        return std::nullopt;
    const QStringList choices{tr("Cut"), tr("No Cut")};
    return Question{tr("Here α is %1 and β is %2. Is the next move cut?").arg(alphaText(note), betaText(note)),
                    choices[at(step).kind == Kind::Cut ? 0 : 1],
                    tr("Only a value above α and below β could change the answer. A move is cut when there is no "
                       "such value: α ≥ β."),
                    choices};
}

QString SearchWalk::text(Amount amount) const
{
    return amountText(amount, tree().row().unit());
}

QString SearchWalk::valueText(const SearchStep& step) const
{
    const QStringList signs{"", "≥", "≤"};
    return step.value ? signs[static_cast<int>(step.bound)] + text(*step.value) : QStringLiteral("?");
}

QString SearchWalk::alphaText(const SearchStep& step) const
{
    return step.alpha ? text(*step.alpha) : QStringLiteral("−∞");
}

QString SearchWalk::betaText(const SearchStep& step) const
{
    return step.beta ? text(*step.beta) : QStringLiteral("∞");
}

QString SearchWalk::arrival(int node) const
{
    if (node == 0)
        return {};
    return tr("%1 takes the %2.")
        .arg(roleOf(tree(), other(tree()[node].position.mover())),
             MoveText::phrase(tree().row(), tree().takenFor(node)));
}

QString SearchWalk::sentence(int step) const
{
    const SearchStep& own = at(step);
    const Position& position = tree()[own.node].position;
    const QString mover = roleOf(tree(), position.mover());
    const QString owner = roleOf(tree(), tree().owner());
    if (own.kind == Kind::Note)
        return noteSentence(step);
    if (own.kind == Kind::Cut)
        return cutSentence(own);
    if (own.kind == Kind::BackUp)
        return backUpSentence(step);
    if (own.kind == Kind::Score && position.over())
        return tr("%1 The game is over, and %2 ends with %3.").arg(arrival(own.node), owner, text(*own.value));
    if (own.kind == Kind::Score)
        return tr("%1 The last coin goes to %2, and %3 ends with %4.")
            .arg(arrival(own.node), mover, owner, text(*own.value))
            .trimmed();
    if (step > 0)
        return (prunes() ? tr("%1 Now %2 is to move, and α and β are passed down.") : tr("%1 Now %2 is to move."))
            .arg(arrival(own.node), mover);
    if (prunes())
        return tr("α is the most that MAX is sure of so far, and β the least that MIN can hold the value to. They "
                  "start at −∞ and ∞.");
    return tr("Call the player who moves first %1. MAX wants the value large, and MIN wants it small. Minimax "
              "tries every move, down to the end of the game.")
        .arg(owner);
}

QString SearchWalk::noteSentence(int step) const
{
    const SearchStep& own = at(step);
    const SearchStep& before = *trace_.latest(own.node, step - 1);
    const QString returned = text(*resultOf(own.child).value);
    const bool max = isMax(own.node);
    if (!prunes())
        return (max ? tr("%1 comes back up. MAX can get at least %2 here, and tries the next move.")
                    : tr("%1 comes back up. MIN can hold the value to %2 here, and tries the next move."))
            .arg(returned, text(*own.value));
    if (tightens(step))
        return max ? tr("%1 comes back up to MAX, so α rises from %2 to %1.").arg(returned, alphaText(before))
                   : tr("%1 comes back up to MIN, so β falls from %2 to %1.").arg(returned, betaText(before));
    return max ? tr("%1 comes back up. That is no better for MAX, so α stays %2.").arg(returned, alphaText(own))
               : tr("%1 comes back up. That is no better for MIN, so β stays %2.").arg(returned, betaText(own));
}

QString SearchWalk::cutSentence(const SearchStep& cut) const
{
    const QString reason = isMax(cut.node)
                               ? tr("MIN can already hold the value to %2 elsewhere, and here MAX can make it %1.")
                               : tr("MAX can already make the value %1 elsewhere, and here MIN can hold it to %2.");
    const bool several = tree()[cut.node].children.end - cut.child > 2;
    return reason.arg(alphaText(cut), betaText(cut)) + u' ' +
           (several ? tr("α ≥ β, so the other moves are cut.") : tr("α ≥ β, so the other move is cut."));
}

QString SearchWalk::backUpSentence(int step) const
{
    constexpr int mostListed = 6;
    const SearchStep& own = at(step);
    const bool max = isMax(own.node);
    const QString value = text(*own.value);
    QString bound;
    if (tightens(step))
        bound = u' ' + (max ? tr("Its α rises to %1.") : tr("Its β falls to %1.")).arg(value);
    if (own.bound != Bound::Exact)
        return (own.bound == Bound::AtLeast
                    ? tr("This position is worth at least %1, which is all that the search needs to know.")
                    : tr("This position is worth at most %1, which is all that the search needs to know."))
                   .arg(value) +
               bound;

    const Stretch children = tree()[own.node].children;
    QStringList values;
    for (int child = children.begin; child < children.end; ++child)
        values << valueText(resultOf(child));
    QString listed = tr("%1 and %2").arg(values.first(values.size() - 1).join(u", "), values.back());
    if (values.size() == 1 || values.size() > mostListed)
        listed = tr("the values below");
    QString picks = (max ? tr("Of %1, MAX picks the largest: %2.") : tr("Of %1, MIN picks the smallest: %2."))
                        .arg(listed, value) +
                    bound;
    if (own.node > 0)
        return picks;
    const int best = children.begin + static_cast<int>(values.indexOf(value));
    return tr("%1 Best play starts with the %2.").arg(picks, MoveText::phrase(tree().row(), tree().takenFor(best)));
}

int SearchWalk::codeLine(int step) const
{
    const SearchStep& own = at(step);
    if (own.kind == Kind::Enter)
        return step == 0 ? 0 : listing().lineWith("v = search");
    if (own.kind == Kind::Score)
        return listing().lineWith("len(coins) <= 1");
    if (own.kind == Kind::Cut)
        return listing().lineWith("break");
    if (own.kind == Kind::BackUp)
        return static_cast<int>(listing().lines.size()) - 1;
    if (!prunes())
        return listing().lineWith("append");
    return listing().lineWith(isMax(own.node) ? "alpha = max" : "beta = min");
}

} // namespace ws
