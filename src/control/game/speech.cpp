#include "control/game/speech.h"

#include "control/learn/puzzles.h"
#include "formats/words/rules_text.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"

namespace ws {
namespace {

QString joined(QStringList parts, QStringView between = u" ")
{
    parts.removeAll(QString());
    return parts.join(between);
}

QString titleOf(const GameController& game)
{
    const Billing& billing = game.game().billing;
    const Rules rules = game.row().rules();
    QString kind;
    if (game.borrower() == GameController::Borrower::Replay)
        kind = Speech::tr("Replay");
    else if (!billing.puzzle.empty())
        kind = Puzzles::title(QString::fromStdString(billing.puzzle));
    const QString grade =
        billing.grade && loneHuman(game.game().seats) ? Wording::grade(*billing.grade) : QString();
    if (rules == Rules())
        return joined({kind.isEmpty() && grade.isEmpty() ? QString() : rulesTitle(rules), kind, grade}, u" · ");
    return joined({rulesTitle(rules), kind, grade, game.position().over() ? QString() : ruleSentence(rules)},
                  u" · ");
}

QString turnOf(const GameController& game, ValueStyle style)
{
    const Position& position = game.position();
    const QString mover = style.name(position.mover());
    if (game.humanToMove()) {
        const QString turn = style.you ? Speech::tr("Your turn.") : Speech::tr("%1's turn.").arg(mover);
        const bool reversed = game.row().rules().info().lowerWins;
        return joined({turn, reversed ? Speech::tr("Collect as little as you can.")
                                      : Wording::invitation(game.row(), position)});
    }
    if (!game.computerToMove())
        return Speech::tr("Choose another player.");
    return (game.paused() ? Speech::tr("Paused, with %1 to move.") : Speech::tr("%1 is to move…")).arg(mover);
}

} // namespace

Speech Speech::of(const Workspace& workspace, std::optional<Amount> value)
{
    const GameController& game = workspace.game;
    const Row& row = game.row();
    const ValueStyle style = workspace.display.style();
    const QString prospect = style.answers && value ? Wording::prospect(row, *value, style) : QString();
    const QString lastMove = workspace.previewing() ? QString() : Wording::lastMove(game.history(), style);
    Speech speech;
    speech.title = titleOf(game);
    if (workspace.previewing()) {
        speech.headline = tr("Preview, after %Ln move(s).", nullptr, workspace.shownPosition().moves);
        speech.detail = prospect;
    } else if (game.position().over()) {
        const Amount total = game.position().totals[Player::First];
        speech.headline = Wording::result(row, total, style);
        if (game.debrief())
            speech.detail = Wording::credit(row, *game.debrief(), outcomeFor(style.viewer(), row, total));
        speech.spoken = joined({lastMove, speech.headline + u'.', speech.detail});
    } else if (game.hint()) {
        speech.headline = Wording::advice(row, *game.hint());
        speech.detail = Wording::reason(row, *game.hint(), style);
    } else if (!game.humanToMove() && !game.computerToMove()) {
        speech.headline = turnOf(game, style);
        speech.detail = seatObstacle(row, game.game().seats, game.position());
    } else {
        speech.headline = turnOf(game, style);
        speech.detail = joined({lastMove, prospect});
        speech.spoken =
            joined({lastMove, speech.headline, lastMove.isEmpty() ? Wording::goal(row) + u'.' : QString()});
    }
    if (speech.spoken.isEmpty())
        speech.spoken = joined({speech.headline, speech.detail});
    return speech;
}

} // namespace ws
