#include "formats/words/wording.h"

#include "coins/game/history.h"
#include "formats/refusal.h"
#include "formats/words/amount_text.h"
#include "formats/words/move_text.h"
#include "formats/words/rules_text.h"

namespace ws {

QString Wording::player(Player player)
{
    return player == Player::First ? tr("Player 1") : tr("Player 2");
}

QString Wording::move(const Row& row, const Position& before, Move move)
{
    return MoveText::phrase(row, before.take(row, move));
}

QString Wording::lastMove(const Game& game)
{
    const History::Entry& entry = game.history[game.history.current()];
    if (entry.parent == History::none)
        return {};
    const Position& before = game.history[entry.parent].position;
    return tr("%1 took the %2.").arg(player(before.mover()), move(game.history.row(), before, entry.move));
}

QString Wording::result(const Row& row, Amount value)
{
    const QString first = amountText(value, row.unit());
    const QString second = amountText(row.total() - value, row.unit());
    switch (outcomeFor(Player::First, row, value)) {
    case Outcome::Win: return tr("Player 1 wins, %1 to %2").arg(first, second);
    case Outcome::Loss: return tr("Player 2 wins, %1 to %2").arg(second, first);
    case Outcome::Draw: break;
    }
    return tr("A draw, %1 each").arg(first);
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

QString Wording::advice(const Row& row, Hint hint, ValueStyle style)
{
    if (!style.answers)
        hint.parityWin.reset();
    const Move best = hint.values.preferred();
    const std::size_t choices = hint.position.choices(row).size();
    QString choice = tr("Take the %1.").arg(move(row, hint.position, best));
    if (choices > 1 && hint.values.bestMoves().size() == choices)
        choice = hint.position.take(row, {}).place == Take::Place::Left ? tr("Take either end.")
                                                                        : tr("Every move is as good.");
    return QStringList{choice, outcomes(row, hint, style.margin), reasons(row, hint)}.join(u' ').trimmed();
}

QString Wording::outcomes(const Row& row, const Hint& hint, bool margin)
{
    constexpr std::size_t mostListed = 3;
    std::vector<Move> moves = hint.position.choices(row);
    if (moves.size() > mostListed) {
        const Move worst = std::ranges::max(
            moves, {}, [&](Move move) { return std::abs(hint.values[move] - hint.values.best()); });
        moves = {hint.values.preferred()};
        if (!hint.values.isBest(worst))
            moves.push_back(worst);
    }
    QString ending = hint.position.mover() == Player::First ? tr("ends with %1") : tr("leaves Player 1 with %1");
    if (margin)
        ending = tr("ends with Player 1 at %1");
    QStringList sentences;
    for (const Move move : moves) {
        const QString subject = MoveText::subject(hint.position.take(row, move));
        const QString outcome = ending.arg(ValueStyle{true, margin}.text(row, hint.values[move]));
        if (std::ranges::count(hint.uncovering, move) > 0)
            sentences << tr("%1 uncovers the %2 and %3.").arg(subject, amountText(hint.prize, row.unit()), outcome);
        else
            sentences << tr("%1 %2.", "a move, and how it ends").arg(subject, outcome);
    }
    return sentences.join(u' ');
}

QString Wording::reasons(const Row& row, const Hint& hint)
{
    QStringList sentences;

    if (hint.outweighsRest)
        sentences
            << tr("The %1 outweighs all the other coins left.").arg(amountText(*hint.outweighsRest, row.unit()));
    if (hint.parityWin) {
        const QString sentence =
            hint.position.take(row, hint.parityWin->move).place == Take::Place::Left
                ? tr("Every other coin, starting from the left, is a sure win for %1 with %2.")
                : tr("Every other coin, starting from the right, is a sure win for %1 with %2.");
        sentences << sentence.arg(player(hint.position.mover()), amountText(hint.parityWin->total, row.unit()));
    }
    return sentences.join(u' ');
}

QString Wording::judgement(const Row& row, const ReviewedMove& reviewed, ValueStyle style)
{
    const Position& before = reviewed.before;
    const QString mover = player(before.mover());
    const QString played = move(row, before, reviewed.move);
    if (reviewed.verdict == Verdict::Best)
        return tr("%1 took the %2, and nothing was better.").arg(mover, played);

    QString text = tr("%1 took the %2, which cost %3: %4 went from %5 to %6. The %7 was better.")
                       .arg(mover, played, amountText(reviewed.loss, row.unit()), style.meaning(),
                            style.text(row, reviewed.valueBefore), style.text(row, reviewed.valueAfter),
                            move(row, before, reviewed.best));
    if (reviewed.bestReply) {
        text += u' ' + tr("%1 punishes it by taking the %2.")
                           .arg(player(other(before.mover())),
                                move(row, before.after(row, reviewed.move), *reviewed.bestReply));
    }
    return text;
}

} // namespace ws
