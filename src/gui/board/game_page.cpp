#include "gui/board/game_page.h"

#include "control/workspace.h"
#include "formats/words/rules_text.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"
#include "gui/board/board_painter.h"
#include "gui/board/board_view.h"
#include "gui/common/icons.h"
#include "gui/export/exporter.h"

namespace ws {

GamePage::GamePage(Workspace& workspace, Exporter& exporter)
    : workspace_(workspace), board_(new BoardView(workspace))
{
    board_->setParent(this); // Before the form, so that it comes first for Tab.
    ui_.setupUi(this);
    ui_.pageLayout->insertWidget(0, board_, 1);
    ui_.statusLayout->insertItem(0, new QSpacerItem(0, ui_.review->sizeHint().height() + 2, QSizePolicy::Fixed));
    setFocusProxy(board_);
    ui_.step->setIcon(icon(Glyph::Forward));
    ui_.skip->setIcon(icon(Glyph::Last));
    exporter.addActions(*this, tr("Copy Board as Image"), tr("Export Board…"), [this] {
        return Exportable{tr("board"), BoardPainter::picture(board_->state())};
    });

    GameController* game = &workspace.game;
    ui_.speed->drive(*game);
    connect(ui_.review, &QPushButton::clicked, this, &GamePage::reviewWanted);
    connect(ui_.rematch, &QPushButton::clicked, this, &GamePage::rematchWanted);
    connect(ui_.pause, &QPushButton::clicked, game, [game] { game->setPaused(!game->paused()); });
    connect(ui_.step, &QPushButton::clicked, game, &GameController::stepOnce);
    connect(ui_.skip, &QPushButton::clicked, game, &GameController::skipToEnd);
    connect(ui_.backToGame, &QPushButton::clicked, this, &GamePage::backWanted);
    connect(ui_.playFromHere, &QPushButton::clicked, this, [this] {
        const Preview preview = *workspace_.selection.preview();
        workspace_.game.playFrom(preview.entry, preview.line);
    });
    for (const QPushButton* vanishing : {ui_.rematch, ui_.backToGame, ui_.playFromHere})
        connect(vanishing, &QPushButton::clicked, board_, qOverload<>(&QWidget::setFocus));

    connect(game, &GameController::changed, this, &GamePage::refresh);
    connect(game, &GameController::hintChanged, this, [this] { announce(*board_, board_->state().message); });
    connect(&workspace.selection, &Selection::changed, this, &GamePage::refresh);
    refresh();
}

void GamePage::refresh()
{
    const GameController& game = workspace_.game;
    const bool previewing = workspace_.previewing();
    const bool over = !previewing && game.position().over();
    const bool watching = !previewing && !over && !game.hasHuman();
    ui_.status->setText(status());
    announce(*board_, ui_.status->text());
    ui_.playFromHere->setVisible(previewing);
    ui_.backToGame->setVisible(previewing || game.borrower() == GameController::Borrower::Replay);
    ui_.review->setVisible(over);
    ui_.rematch->setVisible(over);
    ui_.pause->setVisible(watching || (!previewing && game.paused() && game.computerToMove()));
    ui_.pause->setText(game.paused() ? tr("Play") : tr("Pause"));
    ui_.pause->setIcon(icon(game.paused() ? Glyph::Play : Glyph::Pause));
    ui_.step->setVisible(watching);
    ui_.skip->setVisible(watching);
    ui_.speed->setVisible(watching);
}

QString GamePage::status() const
{
    const GameController& game = workspace_.game;
    if (workspace_.previewing())
        return tr("Preview, after %Ln move(s).", nullptr, workspace_.shownPosition().moves);

    const Position& position = game.position();
    const QString mover = Wording::player(position.mover());
    QString now;
    if (position.over())
        now = tr("%1.").arg(Wording::result(game.row(), position.totals[Player::First]));
    else if (game.humanToMove() && game.game().seats[other(position.mover())].human())
        now = tr("%1's turn. %2").arg(mover, ruleSentence(game.row().rules()));
    else if (game.humanToMove())
        now = tr("Your turn. %1").arg(ruleSentence(game.row().rules()));
    else if (!game.computerToMove())
        now = tr("%1 Choose another player.").arg(seatObstacle(game.row(), game.game().seats, position));
    else
        now = (game.paused() ? tr("Paused, with %1 to move.") : tr("%1 is to move.")).arg(mover);
    return (Wording::lastMove(game.game()) + u' ' + now).trimmed();
}

} // namespace ws
