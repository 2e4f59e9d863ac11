#include "control/analysis/table_controller.h"

#include "coins/game/size_limits.h"
#include "formats/words/amount_text.h"
#include "formats/words/wording.h"

namespace ws {

TableController::TableController(Workspace& workspace) : Analysis(workspace)
{
    connect(&workspace.selection, &Selection::changed, this, &TableController::updateMarks);
    connect(&workspace.display, &DisplayOptions::changed, this, &TableController::marksChanged);
    connect(&stepper_, &Stepper::stepped, this,
            [this, &workspace] { workspace.selection.select(marked_.table->filledAt(stepper_.step())); });
    invalidate();
}

QString TableController::explanation() const
{
    if (!marked_.selected)
        return {};
    const StretchTable& table = *marked_.table;
    const Row& row = table.row();
    const Stretch cell = *marked_.selected;
    if (!marked_.isFilled(cell))
        return tr("This cell has not been filled yet.");
    const auto text = [&](Amount amount) { return amountText(amount, row.unit()); };
    const auto move = [&](End end) {
        const Stretch rest = cell.without(end);
        const QString coin = text(row[cell.index(end)]);
        if (cell.size() == 2)
            return QString(coin);
        return QStringLiteral("%1 + min(%2, %3) = %4")
            .arg(coin, text(table.collects(rest.without(End::Left))),
                 text(table.collects(rest.without(End::Right))), text(table.collects(cell, end)));
    };

    QStringList lines;
    if (cell.size() == 1) {
        lines << tr("With one coin left, the mover collects it: %1.").arg(text(table.collects(cell)));
    } else {
        lines << tr("Left: %1").arg(move(End::Left)) << tr("Right: %1").arg(move(End::Right))
              << tr("The mover collects max(%1, %2) = %3.")
                     .arg(text(table.collects(cell, End::Left)), text(table.collects(cell, End::Right)),
                          text(table.collects(cell)));
    }
    if (const Position& position = workspace().shownPosition(); position.stretch == cell) {
        const Amount held = position.totals[Player::First];
        const Amount gained =
            position.mover() == Player::First ? table.collects(cell) : position.remaining - table.collects(cell);
        const QString link = position.mover() == Player::First
                                 ? tr("Player 1 has %1 and collects these %2, to end with %3.")
                                 : tr("Player 1 has %1 and gets the other %2, to end with %3.");
        lines << link.arg(text(held), text(gained), text(held + gained));
    }
    return lines.join(u'\n');
}

Stretch TableController::wanted() const
{
    const GameController& game = workspace().game;
    return game.row().size() <= limits::tableCoins ? game.row().whole() : game.position().stretch;
}

QString TableController::findObstacle() const
{
    if (wanted().size() > limits::tableCoins)
        return tr("The table can be shown once %Ln coin(s) or fewer are left.", nullptr, limits::tableCoins);
    return wanted().size() == 0 ? tr("No coins are left.") : QString();
}

void TableController::compute()
{
    if (marked_.table && marked_.table->whole().contains(wanted())) {
        job().cancel();
        updateMarks();
        return;
    }
    discard();
    job().run([row = workspace().game.history().sharedRow(), whole = wanted()](
                  const CancelToken& token) { return std::make_shared<const StretchTable>(row, whole, token); },
              [this](std::shared_ptr<const StretchTable> table) {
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
    const Stretch whole = marked_.table->whole();
    const History& history = workspace().game.history();
    marked_.filled = stepper_.step() + 1;
    marked_.path.assign(whole.size() + 1, {});
    for (int entry = history.current(); entry != History::none; entry = history[entry].parent) {
        const Stretch stretch = history[entry].position.stretch;
        if (stretch.size() > whole.size())
            break;
        marked_.path[stretch.size()] = stretch;
    }
    const Stretch picked = workspace().selection.stretch().value_or(history.position().stretch);
    marked_.selected = picked.size() > 0 && whole.contains(picked) ? std::optional(picked) : std::nullopt;
    emit marksChanged();
}

} // namespace ws
