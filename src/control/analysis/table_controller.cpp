#include "control/analysis/table_controller.h"

#include "coins/game/size_limits.h"
#include "formats/words/amount_text.h"
#include "formats/words/move_text.h"

namespace ws {
namespace {

/// The moves that a recurrence writes out: the first few, and a best one.
std::vector<Move> listedMoves(const StateTable& table, State state)
{
    constexpr int mostListed = 4;
    std::vector<Move> moves = table.row().graph().moves(state);
    if (moves.size() > mostListed) {
        const Move best = *std::ranges::find_if(moves, [&](Move move) { return table.isBest(state, move); });
        moves.resize(mostListed);
        moves.back() = std::max(moves.back(), best);
    }
    return moves;
}

/// The states at the mover's next turn after a move, one for each listed reply.
std::vector<State> afterReplies(const StateTable& table, State state, Move move)
{
    const GameGraph& graph = table.row().graph();
    const State next = graph.take(state, move).next;
    std::vector<State> states;
    for (const Move reply : listedMoves(table, next))
        states.push_back(graph.take(next, reply).next);
    return states;
}

/// "max(1, 2)", or "max(1, 2, …)" if there are `count` terms in all.
QString extremeOf(bool largest, QStringList terms, int count)
{
    if (count > terms.size())
        terms << "…";
    return count == 1 ? terms.front() : (largest ? "max(" : "min(") + terms.join(u", ") + u')';
}

/// "Left: 9 + min(2, 1) = 10"
QString moveRecurrence(const StateTable& table, State state, Move move)
{
    const Row& row = table.row();
    const auto text = [&](Amount amount) { return amountText(amount, row.unit()); };
    const Take take = row.graph().take(state, move);
    QString line = MoveText::subject(take) + ": " + text(row.sum(take.coins));
    if (take.next.coinsLeft < 2)
        return line;
    QStringList terms;
    for (const State later : afterReplies(table, state, move))
        terms << text(table.collects(later));
    return line + " + " + extremeOf(row.rules().info().lowerWins, terms, row.graph().moveCount(take.next)) + " = " +
           text(table.collects(state, move));
}

} // namespace

TableController::TableController(Workspace& workspace) : Analysis(workspace)
{
    connect(&workspace.selection, &Selection::changed, this, &TableController::updateMarks);
    connect(&stepper_, &Stepper::stepped, this,
            [this, &workspace] { workspace.selection.select(marked_.table->filledAt(stepper_.step())); });
    invalidate();
}

QString TableController::explanation() const
{
    if (!marked_.selected)
        return {};
    const StateTable& table = *marked_.table;
    const Row& row = table.row();
    const State cell = *marked_.selected;
    if (!marked_.isFilled(cell))
        return tr("This cell has not been filled yet.");
    const auto text = [&](Amount amount) { return amountText(amount, row.unit()); };

    QStringList lines;
    if (cell.coinsLeft == 1) {
        lines << tr("With one coin left, the mover collects it: %1.").arg(text(table.collects(cell)));
    } else {
        QStringList terms;
        for (const Move move : listedMoves(table, cell)) {
            lines << moveRecurrence(table, cell, move);
            terms << text(table.collects(cell, move));
        }
        lines << tr("The mover collects %1 = %2.")
                     .arg(extremeOf(!row.rules().info().lowerWins, terms, row.graph().moveCount(cell)),
                          text(table.collects(cell)));
    }
    if (const Position& position = workspace().shownPosition(); position.state == cell) {
        const ValueStyle style = workspace().display.style();
        const Amount held = position.totals[style.viewer()];
        const Amount gained = style.viewersTotal(row, position.valueGiven(row, table.collects(cell))) - held;
        const QString link = position.mover() == style.viewer()
                                 ? tr("%1: %2 so far and these %3, to end with %4.")
                                 : tr("%1: %2 so far and the other %3, to end with %4.");
        lines << link.arg(style.name(style.viewer()), text(held), text(gained), text(held + gained));
    }
    return lines.join(u'\n');
}

State TableController::wanted() const
{
    const GameController& game = workspace().game;
    return game.row().size() <= limits::tableCoins ? game.row().graph().opening() : game.position().state;
}

QString TableController::findObstacle() const
{
    if (coinsWanted() > limits::tableCoins && workspace().game.row().rules().info().circular)
        return tr("The table can be shown for a ring of up to %Ln coin(s).", nullptr, limits::tableCoins);
    if (coinsWanted() > limits::tableCoins)
        return tr("The table can be shown once %Ln coin(s) or fewer are left.", nullptr, limits::tableCoins);
    return wanted().coinsLeft == 0 ? tr("No coins are left.") : QString();
}

void TableController::compute()
{
    if (marked_.table && marked_.table->holds(wanted())) {
        job().cancel();
        updateMarks();
        return;
    }
    discard();
    job().run([row = workspace().game.history().sharedRow(), whole = wanted()](
                  const CancelToken& token) { return std::make_shared<const StateTable>(row, whole, token); },
              [this](std::shared_ptr<const StateTable> table) {
                  marked_.table = std::move(table);
                  stepper_.reset(marked_.table->cellCount(), marked_.table->cellCount() - 1);
                  updateMarks();
                  emit changed();
              });
}

void TableController::discard()
{
    marked_ = {};
    stepper_.reset(0, 0);
}

void TableController::updateMarks()
{
    if (!marked_.table)
        return;
    const StateTable& table = *marked_.table;
    const History& history = workspace().game.history();
    marked_.filled = stepper_.step() + 1;
    marked_.path.assign(table.top().coinsLeft + 1, {});
    for (int entry = history.current(); entry != History::none; entry = history[entry].parent) {
        const State state = history[entry].position.state;
        if (state.coinsLeft > table.top().coinsLeft)
            break;
        marked_.path[state.coinsLeft] = state;
    }
    const State picked = workspace().selection.state().value_or(history.position().state);
    marked_.selected = table.holds(picked) ? std::optional(picked) : std::nullopt;
    marked_.sources.clear();
    for (const Move move : marked_.selected ? listedMoves(table, picked) : Line())
        std::ranges::copy(afterReplies(table, picked, move), std::back_inserter(marked_.sources));
    emit marksChanged();
}

} // namespace ws
