#include "study/coins/play_walk.h"

#include "coins/strategies/engine.h"
#include "formats/words/amount_text.h"
#include "formats/words/rules_text.h"
#include "formats/words/wording.h"

namespace ws {

PlayWalk::PlayWalk(RowPtr row, Manner manner)
    : row_(std::move(row)), manner_(manner), positions_{Position::start(*row_)}
{
    const Position start = positions_.front();
    Engine engine(row_);
    const auto bothAs = [&](const StrategyKind& kind) {
        return Match{.seats = {{Seat::of(kind), Seat::of(kind)}}, .options = {}, .position = start};
    };
    line_ = engine.playOut(bothAs(manner == Manner::Greedy ? strategies::greedy : strategies::perfect), {});
    for (const Move move : line_)
        positions_.push_back(positions_.back().after(*row_, move));
    bestOpenings_ = static_cast<int>(engine.solver().moveValues(start).bestMoves().size());
    greedyTotal_ = engine.finalTotal(bothAs(strategies::greedy));
}

Narration PlayWalk::narration(int step) const
{
    const QString rule = ruleSentence(row_->rules()) + u' ' + Wording::goal(*row_) + u'.';
    if (step == 0)
        return {manner_ == Manner::Greedy
                    ? tr("First, both players are greedy: each takes what is best now, and never looks ahead.")
                    : tr("Now both players look all the way ahead, and play their best."),
                rule};
    const QString move = tr("%1 takes the %2.").arg(ValueStyle().name(positions_[step - 1].mover()), moveAt(step));
    if (!positions_[step].over())
        return {move, rule};

    const Amount total = positions_[step].totals[Player::First];
    QString comparison;
    if (manner_ == Manner::Best)
        comparison = total == greedyTotal_
                         ? tr("Greed happened to give the same. How can we be sure that it is best?")
                         : tr("With greed, Player 1 had %1. How is best play found?")
                               .arg(amountText(greedyTotal_, row_->unit()));
    return {(Wording::result(*row_, total, {}) + ". " + comparison).trimmed(), rule};
}

Glimpse PlayWalk::glimpse(Moment moment) const
{
    const Position& position = positions_[moment.stepsDone()];
    Glimpse glimpse{.row = row_,
                    .left = position.stretch,
                    .taken = placesTaken(*row_, positions_.front(), std::span(line_).first(position.moves))};
    for (const Player player : bothPlayers)
        glimpse.tallies[player] =
            tr("%1 has %2").arg(ValueStyle().name(player), amountText(position.totals[player], row_->unit()));
    return glimpse;
}

std::optional<Question> PlayWalk::question(int step) const
{
    constexpr int mostChoices = 4;
    const Position& start = positions_.front();
    const std::vector<Move> moves = start.choices(*row_);
    if (step != 1 || moves.size() == 1 || (manner_ == Manner::Best && bestOpenings_ > 1))
        return std::nullopt;
    const int first =
        std::clamp(line_.front().number - 1, 0, std::max(0, static_cast<int>(moves.size()) - mostChoices));
    QStringList choices;
    for (int number = first; number < std::ssize(moves) && number < first + mostChoices; ++number)
        choices << Wording::move(*row_, start, {number});
    if (manner_ == Manner::Greedy)
        return Question{tr("Who will win? And what does a greedy Player 1 take first?"), moveAt(1),
                        tr("Greedy compares only what each move takes now. On a tie it takes the rightmost."),
                        choices};
    return Question{tr("Which first move is best?"), moveAt(1),
                    tr("A move takes coins, but it also decides what the opponent can take next."), choices};
}

/// A long game shows its first moves, and then its end.
bool PlayWalk::isHighlight(int step) const
{
    constexpr int movesShown = 8;
    return step <= movesShown;
}

QString PlayWalk::moveAt(int step) const
{
    return Wording::move(*row_, positions_[step - 1], line_[step - 1]);
}

} // namespace ws
