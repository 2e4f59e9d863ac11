#include "formats/words/wording.h"

#include "formats/refusal.h"
#include "formats/words/amount_text.h"
#include "formats/words/move_text.h"
#include "formats/words/rules_text.h"

namespace ws {

QString Wording::move(const Row& row, const Position& before, Move move)
{
    return MoveText::phrase(row, before.take(row, move));
}

QString Wording::lastMove(const History& history, ValueStyle style)
{
    const History::Entry& entry = history[history.current()];
    if (entry.parent == History::none)
        return {};
    const Position& before = history[entry.parent].position;
    return tr("%1 took the %2.").arg(style.name(before.mover()), move(history.row(), before, entry.move));
}

QString Wording::invitation(const Row& row, const Position& position)
{
    if (position.state.coinsLeft == 1)
        return tr("Take the last coin.");
    const Take most = position.take(row, position.moveAt(row, End::Right));
    if (most.place == Take::Place::Anywhere)
        return tr("Take any coin.");
    if (most.place != Take::Place::Front)
        return row.rules().info().circular ? tr("Take a coin from beside the gap.")
                                           : tr("Take a coin from either end.");
    if (most.coins.size() == 1)
        return tr("Take the left coin.");
    return (most.coins.size() == 2 ? tr("Take 1 or %1 coins from the left.")
                                   : tr("Take 1 to %1 coins from the left."))
        .arg(most.coins.size());
}

QString Wording::goal(const Row& row)
{
    const bool odd = row.total() % 2 != 0;
    const Amount belowHalf = (row.total() - (odd ? 1 : 0)) / 2;
    if (row.rules().info().lowerWins)
        return tr("Less than %1 wins").arg(amountText(belowHalf + (odd ? 1 : 0), row.unit()));
    return tr("More than %1 wins").arg(amountText(belowHalf, row.unit()));
}

QString Wording::winner(const Row& row, Amount value, ValueStyle style)
{
    const Outcome outcome = outcomeFor(style.viewer(), row, value);
    if (outcome == Outcome::Draw)
        return tr("A draw");
    if (outcome == Outcome::Win && style.you)
        return tr("You win");
    return tr("%1 wins").arg(style.name(outcome == Outcome::Win ? style.viewer() : other(style.viewer())));
}

QString Wording::score(const Row& row, Amount value)
{
    const QString first = amountText(value, row.unit());
    const QString second = amountText(row.total() - value, row.unit());
    const Outcome outcome = outcomeFor(Player::First, row, value);
    if (outcome == Outcome::Draw)
        return tr("%1 each").arg(first);
    return outcome == Outcome::Win ? tr("%1 to %2").arg(first, second) : tr("%1 to %2").arg(second, first);
}

QString Wording::result(const Row& row, Amount value, ValueStyle style)
{
    return tr("%1, %2", "who wins, and the score").arg(winner(row, value, style), score(row, value));
}

QString Wording::prospect(const Row& row, Amount value, ValueStyle style)
{
    if (style.margin)
        return (style.you ? tr("With best play you end at %1.") : tr("With best play Player 1 ends at %1."))
            .arg(style.text(row, value));
    const Amount own = style.viewersTotal(row, value);
    const Outcome outcome = outcomeFor(style.viewer(), row, value);
    if (outcome == Outcome::Draw)
        return tr("With best play it is a draw, %1.").arg(score(row, value));
    if (!style.you)
        return tr("With best play %1.").arg(result(row, value, style));
    return (outcome == Outcome::Win ? tr("With best play you win, %1 to %2.")
                                    : tr("With best play you lose, %1 to %2."))
        .arg(amountText(own, row.unit()), amountText(row.total() - own, row.unit()));
}

QString Wording::grade(Grade grade)
{
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}[static_cast<int>(grade)];
}

QString Wording::coinsInBrief(const Row& row, Stretch stretch, int most)
{
    if (stretch.size() <= most)
        return coins(row, stretch, most).remove(u',');
    const int shown = (most - 1) / 2;
    return coinsInBrief(row, {stretch.begin, stretch.begin + shown}, most) + " … " +
           coinsInBrief(row, {stretch.end - shown, stretch.end}, most);
}

QString Wording::coins(const Row& row, Stretch stretch, int most)
{
    if (stretch.size() > most) {
        const int shown = most / 2;
        return tr("%1, … %2 more …, %3")
            .arg(coins(row, {stretch.begin, stretch.begin + shown}, most), grouped(stretch.size() - 2 * shown),
                 coins(row, {stretch.end - shown, stretch.end}, most));
    }
    QStringList texts;
    for (const Amount coin : row.coins(stretch))
        texts << amountText(coin, row.unit());
    return texts.join(u", ");
}

QString Wording::stretch(const Row& row, Stretch stretch)
{
    const QString last = grouped(row.placeOf(stretch.end - 1) + 1);
    return stretch.size() == 1 ? tr("Coin %1").arg(last)
                               : tr("Coins %1 to %2").arg(grouped(stretch.begin + 1), last);
}

QString Wording::summary(const Row& row)
{
    return tr("%Ln coin(s), %1 in all", nullptr, row.size()).arg(amountText(row.total(), row.unit()));
}

QString Wording::reading(const Row& row, const QString& remarks)
{
    const QString read = row.rules() == Rules()
                             ? tr("Read %1.").arg(summary(row))
                             : tr("Read %1, for the game %2.").arg(summary(row), rulesTitle(row.rules()));
    return (read + u' ' + remarks).trimmed();
}

QString Wording::advice(const Row& row, const Hint& hint)
{
    return tr("Take the %1.").arg(move(row, hint.position, hint.values.preferred()));
}

QString Wording::reason(const Row& row, const Hint& hint, ValueStyle style)
{
    const Position& position = hint.position;
    const Move best = hint.values.preferred();
    std::vector<Move> worse = position.choices(row);
    if (worse.size() == 1)
        return tr("There is no other move.");
    std::erase_if(worse, [&](Move move) { return hint.values.isBest(move); });
    if (worse.empty())
        return tr("Any other move does just as well.");

    const auto amount = [&](Amount value) { return amountText(value, row.unit()); };
    const auto uncovers = [&](Move move) { return std::ranges::count(hint.uncovering, move) > 0; };
    if (!uncovers(best) && std::ranges::all_of(worse, uncovers)) {
        return (worse.size() == 1 ? tr("Taking the %1 would uncover the %2.")
                                        .arg(move(row, position, worse.front()), amount(hint.prize))
                                  : tr("The worse moves would all uncover the %1.").arg(amount(hint.prize)));
    }
    const auto taken = row.coins(position.take(row, best).coins);
    if (hint.outweighsRest && !row.rules().info().lowerWins && std::ranges::count(taken, *hint.outweighsRest) > 0)
        return tr("The %1 outweighs all the other coins left.").arg(amount(*hint.outweighsRest));
    if (style.answers && hint.parityWin && hint.parityWin->move == best)
        return tr("From there, collecting alternate coins is a sure win, with %1.")
            .arg(amount(hint.parityWin->total));

    const Move next =
        std::ranges::min(worse, {}, [&](Move move) { return std::abs(hint.values[move] - hint.values.best()); });
    style.answers = true;
    return (style.you ? tr("You can then end on %1, against %2 after the %3.")
                      : tr("Player 1 then ends on %1, against %2 after the %3."))
        .arg(style.text(row, hint.values.best()), style.text(row, hint.values[next]), move(row, position, next));
}

QString Wording::judgement(const Row& row, const ReviewedMove& reviewed, ValueStyle style)
{
    const Position& before = reviewed.before;
    const QString mover = style.name(before.mover());
    const QString played = move(row, before, reviewed.move);
    if (reviewed.verdict == Verdict::Best)
        return tr("%1 took the %2, and nothing was better.").arg(mover, played);

    QString text = tr("%1 took the %2, which cost %3: %4 went from %5 to %6. Taking the %7 was better.")
                       .arg(mover, played, amountText(reviewed.loss, row.unit()), style.meaning(),
                            style.text(row, reviewed.valueBefore), style.text(row, reviewed.valueAfter),
                            move(row, before, reviewed.best));
    if (reviewed.bestReply)
        text += u' ' + tr("The reply that punishes it is the %1.")
                           .arg(move(row, before.after(row, reviewed.move), *reviewed.bestReply));
    return text;
}

QString Wording::credit(const Row& row, const Debrief& debrief, Outcome outcome)
{
    if (!debrief.mistake) {
        return outcome == Outcome::Win ? tr("Flawless. Every move you made was a best move.")
                                       : tr("You played flawlessly. This row could not be won against best play.");
    }
    const ReviewedMove& mistake = *debrief.mistake;
    const QString number = QString::number(mistake.before.moves + 1);
    const QString played = move(row, mistake.before, mistake.move);
    const Outcome possible = outcomeFor(mistake.before.mover(), row, mistake.valueBefore);
    if (possible > outcome && mistake.verdict > Verdict::LeftMoney)
        return (possible == Outcome::Win ? tr("Move %1, the %2, cost you the win.")
                                         : tr("Move %1, the %2, cost you the draw."))
            .arg(number, played);
    return tr("Move %1, the %2, cost you %3.").arg(number, played, amountText(mistake.loss, row.unit()));
}

} // namespace ws
