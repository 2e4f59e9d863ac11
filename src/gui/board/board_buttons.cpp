#include "gui/board/board_buttons.h"

#include "gui/board/felt_button.h"
#include "gui/common/speed_box.h"

#include <QAction>

namespace ws {
namespace {

bool puzzleUnsolved(const BoardState& state)
{
    return state.stars && !state.stars->won;
}

} // namespace

BoardButtons::BoardButtons(Workspace& workspace, const BoardCommands& commands, QWidget& board)
    : workspace_(workspace)
{
    GameController& game = workspace.game;
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new FeltButton(name, text, &board);
        connect(button, &QPushButton::clicked, this, [&board, act] {
            board.setFocus(); // The button may be about to go.
            act();
        });
        all_ << button;
        return button;
    };
    const auto trigger = [](QAction* action) { return [action] { action->trigger(); }; };
    undo_ = add("undoButton", tr("Undo"), trigger(commands.undo));
    hint_ = add("hintButton", tr("Hint"), trigger(commands.hint));
    redo_ = add("redoButton", tr("Redo"), trigger(commands.redo));
    nextDeal_ = add("nextDeal", {}, trigger(commands.newDeal));
    tryAgain_ = add("tryMoveAgain", tr("Try That Move Again"),
                    [&workspace] { workspace.display.tryAgain(workspace.game.debrief()->mistake->before.moves); });
    rematch_ = add("rematchButton", tr("Rematch"), trigger(commands.rematch));
    review_ = add("reviewButton", tr("Review"), trigger(commands.review));
    playFromHere_ = add("playFromHere", tr("Play from Here"), [&workspace] {
        const Preview preview = *workspace.selection.preview();
        workspace.game.playFrom(preview.entry, preview.line);
    });
    pause_ = add("pause", {}, [&game] { game.setPaused(!game.paused()); });
    step_ = add("step", tr("Step"), [&game] { game.stepOnce(); });
    skip_ = add("skip", tr("Skip to End"), [&game] { game.skipToEnd(); });
    speed_ = new SpeedBox(&board);
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->drive(game);
    all_ << speed_;
    backToGame_ = add("backButton", tr("Back to Game"), trigger(commands.backToGame));
    nextDeal_->setDefault(true);
}

void BoardButtons::follow(const BoardState& state, const BoardLayout& layout)
{
    const GameController& game = workspace_.game;
    pause_->setText(game.paused() ? tr("Play") : tr("Pause"));
    nextDeal_->setText(game.game().billing.puzzle.empty() ? tr("Next Deal") : tr("Next Puzzle"));
    rematch_->setDefault(puzzleUnsolved(state));
    const QList<QWidget*> shown = wanted(state);

    const QRectF& line = layout.buttons;
    const double gap = 0.5 * layout.unit;
    const auto widthOf = [&](const QWidget* widget) {
        const auto* button = qobject_cast<const FeltButton*>(widget != nullptr ? widget : undo_);
        return button != nullptr ? button->widthAt(line.height()) : widget->sizeHint().width();
    };
    double width = -gap;
    for (const QWidget* widget : shown)
        width += widthOf(widget) + gap;
    const double squeeze = std::min(1.0, line.width() / std::max(1.0, width));
    double x = line.center().x() - squeeze * width / 2;
    for (QWidget* widget : shown) {
        if (widget != nullptr)
            widget->setGeometry(QRectF(x, line.top(), squeeze * widthOf(widget), line.height()).toRect());
        x += squeeze * (widthOf(widget) + gap);
    }
    for (QWidget* widget : std::as_const(all_)) {
        if (widget->hasFocus() && !shown.contains(widget))
            widget->parentWidget()->setFocus();
        widget->setVisible(shown.contains(widget));
    }
}

void BoardButtons::pressDefault()
{
    for (QPushButton* button : std::initializer_list<QPushButton*>{nextDeal_, rematch_}) {
        if (button->isVisible() && button->isDefault())
            return button->click();
    }
}

QList<QWidget*> BoardButtons::wanted(const BoardState& state) const
{
    const GameController& game = workspace_.game;
    if (state.preview)
        return {playFromHere_, backToGame_};
    QList<QWidget*> buttons;
    if (game.position().over()) {
        if (!game.borrower() && !puzzleUnsolved(state))
            buttons << nextDeal_;
        if (game.debrief() && game.debrief()->mistake)
            buttons << tryAgain_;
        buttons << rematch_ << review_;
    } else if (!game.hasHuman()) {
        buttons = {pause_, step_, skip_, speed_};
    } else {
        buttons = {game.canUndo() ? undo_ : nullptr, game.paused() && game.computerToMove() ? pause_ : hint_,
                   game.canRedo() ? redo_ : nullptr};
    }
    if (game.borrower() == GameController::Borrower::Replay)
        buttons << backToGame_;
    return buttons;
}

} // namespace ws
