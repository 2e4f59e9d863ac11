#include "control/analysis/table_controller.h"

#include "coins/game/size_limits.h"
#include "formats/words/amount_text.h"
#include "study/coins/recurrence.h"

namespace ws {
namespace {

std::vector<State> pathThrough(const StateTable& table, const History& history)
{
    std::vector<State> path(table.top().coinsLeft + 1);
    for (int entry = history.current(); entry != History::none; entry = history[entry].parent) {
        const State state = history[entry].position.state;
        if (state.coinsLeft > table.top().coinsLeft)
            break;
        path[state.coinsLeft] = state;
    }
    return path;
}

} // namespace

TableController::TableController(Workspace& workspace) : Analysis(workspace)
{
    connect(&workspace.selection, &Selection::changed, this, &TableController::updateMarks);
    invalidate();
}

Recipe<MarkedTable> TableController::recipe() const
{
    if (!obstacle().isEmpty())
        throw Refusal(obstacle());
    return
        [known = marked_.table, history = workspace().game.history(), whole = wanted()](const CancelToken& token) {
            MarkedTable marked;
            marked.table = known && known->holds(whole)
                               ? known
                               : std::make_shared<const StateTable>(history.sharedRow(), whole, token);
            marked.path = pathThrough(*marked.table, history);
            return marked;
        };
}

QString TableController::explanation() const
{
    if (!marked_.selected)
        return {};
    const StateTable& table = *marked_.table;
    const Row& row = table.row();
    const State cell = *marked_.selected;
    const auto text = [&](Amount amount) { return amountText(amount, row.unit()); };
    QStringList lines{Recurrence::inLetters(row.rules()), Recurrence::inNumbers(table, cell)};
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

                  updateMarks();
                  emit changed();
              });
}

void TableController::discard()
{
    marked_ = {};
}

void TableController::updateMarks()
{
    if (!marked_.table)
        return;
    const StateTable& table = *marked_.table;
    const History& history = workspace().game.history();

    marked_.path = pathThrough(table, history);
    const State picked = workspace().selection.state().value_or(history.position().state);
    marked_.selected = table.holds(picked) ? std::optional(picked) : std::nullopt;
    marked_.sources = marked_.selected ? Recurrence::sources(table.row(), picked) : std::vector<State>();
    emit marksChanged();
}

} // namespace ws
