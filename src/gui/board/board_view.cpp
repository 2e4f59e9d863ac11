#include "gui/board/board_view.h"

#include "formats/words/amount_text.h"
#include "formats/words/wording.h"
#include "gui/board/board_painter.h"
#include "gui/board/coin_item.h"
#include "gui/board/felt.h"
#include "gui/board/seat_box.h"
#include "gui/common/caption.h"

#include <QAction>
#include <QMouseEvent>

namespace ws {

BoardView::BoardView(Workspace& workspace, const BoardCommands& commands)
    : workspace_(workspace), state_(BoardState::of(workspace)), layout_(state_, size()),
      buttons_(workspace, commands, *viewport()), standIns_(*viewport())
{
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setCacheMode(CacheBackground);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);

    GameController* game = &workspace.game;
    for (const Player player : bothPlayers) {
        seats_[player] = new SeatBox(player, viewport());
        connect(seats_[player], &SeatBox::chosen, game, [game, player](Seat seat) { game->setSeat(player, seat); });
    }
    landing_.setSingleShot(true);
    landing_.setInterval(CoinItem::glideMilliseconds);
    connect(&landing_, &QTimer::timeout, this, &BoardView::refresh);
    connect(&standIns_, &BoardStandIns::pressed, game, qOverload<Move>(&GameController::take));
    connect(game, &GameController::changed, this, [this, game] {
        // What the computer does at the start of a game is not the user moving on.
        if (game->position().moves != 1 || game->game().seats[Player::First].human() ||
            game->position() == state_.position)
            notice_.reset();
        cursor_.reset();
        const bool justMoved =
            game->history().sharedRow() == state_.row && game->position().moves == state_.position.moves + 1;
        if (justMoved && workspace_.display.animated() && game->awaitsReply())
            landing_.start();
        else
            landing_.stop();
        refresh();
    });
    connect(game, &GameController::hintChanged, this, [this] {
        if (workspace_.game.hasHuman())
            notice_.reset();
        cursor_.reset();
        refresh();
    });
    for (const auto signal : {&GameController::valueKnown, &GameController::debriefKnown})
        connect(game, signal, this, &BoardView::refresh);
    connect(&workspace.selection, &Selection::changed, this, [this] {
        notice_.reset();
        refresh();
    });
    connect(&workspace.display, &DisplayOptions::changed, this, &BoardView::refresh);
    connect(commands.backToGame, &QAction::triggered, this, [this] {
        notice_.reset();
        refresh();
    });
}

void BoardView::tell(const Notice& notice)
{
    notice_ = notice;
    refresh();
}

void BoardView::refresh()
{
    const bool sameGame = state_.row == workspace_.game.history().sharedRow() && !state_.preview;
    const BoardState before =
        std::exchange(state_, BoardState::of(workspace_, sameGame ? state_.value : std::nullopt));
    if (state_.row != before.row) {
        scene()->clear();
        coins_.clear();
        hovered_.reset();
    }
    if (state_.preview != before.preview)
        felt_ = {};
    if (landing_.isActive() && state_.lit && !state_.preview)
        state_.lit = other(*state_.lit);
    state_.showsKeys = hasFocus();
    if (state_.offersMoves())
        state_.pointed = cursor_ || !hovered_ ? cursor_ : moveOf(*hovered_);

    Speech& speech = state_.speech;
    if (notice_) {
        constexpr int longestShared = 90;
        state_.troubled = notice_->kind == Notice::Kind::Refusal;
        // What is said of a new row leaves room for who will win it.
        const bool shares = !state_.troubled && state_.position.moves == 0 && !state_.hinted &&
                            notice_->text.size() <= longestShared;
        speech.detail = shares ? (notice_->text + u' ' + speech.detail).trimmed() : notice_->text;
        speech.spoken = notice_->text;
    } else if (state_.pointed && !state_.hinted && state_.needsPointing(state_.position)) {
        const QString move = Wording::move(*state_.row, state_.position, *state_.pointed);
        speech.detail = (cursor_ ? tr("Enter takes the %1.") : tr("A click takes the %1.")).arg(move);
        speech.spoken = cursor_ ? speech.detail : speech.spoken;
    } else if (state_.marked) {
        speech.detail =
            tr("%1: those of the table's selected cell.").arg(Wording::stretch(*state_.row, *state_.marked));
    }
    arrange(workspace_.display.animated() && isVisible());
    announce(*this, speech.spoken);
}

void BoardView::arrange(bool animated)
{
    layout_ = BoardLayout(state_, viewport()->size());
    setSceneRect(layout_.bounds);
    for (const Player player : bothPlayers)
        seats_[player]->follow(state_, layout_.trays[player].seat);
    buttons_.follow(state_, layout_);
    standIns_.follow(state_, layout_);
    arrangeCoins(animated);
    resetCachedContent();
    viewport()->update();
}

void BoardView::arrangeCoins(bool animated)
{
    const Row& row = *state_.row;
    const Stretch lifted = state_.pointed ? state_.position.take(row, *state_.pointed).coins : Stretch();
    std::map<int, CoinItem*> shown;
    for (const CoinPlace& place : layout_.coins(state_)) {
        auto kept = coins_.extract(place.index);
        CoinItem* coin = kept ? kept.mapped() : newCoin(place);
        const bool inRow = row.holds(state_.position.stretch, place.index);
        // The coins of a long row close up at once, so that the next is there for a quick click.
        const bool closesUp = inRow && row.size() > BoardState::mostCoinsShown;
        if (animated && !closesUp)
            coin->glideTo(place);
        else
            coin->jumpTo(place);
        coin->setInPlay(inRow);
        coin->setLifted(row.holds(lifted, place.index), animated);
        coin->setZValue(static_cast<double>(shown.size()));
        shown[place.index] = coin;
    }
    for (const auto& [index, gone] : std::exchange(coins_, std::move(shown))) {
        gone->hide();
        gone->deleteLater(); // It may be the one whose click is being handled.
    }
    viewport()->setCursor(state_.pointed && !cursor_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

CoinItem* BoardView::newCoin(const CoinPlace& place)
{
    auto* coin = new CoinItem(CoinFace::of(*state_.row, place.index), Look::of(*this), place);
    scene()->addItem(coin);
    connect(coin, &CoinItem::pressed, this, [this, index = place.index] { pressCoin(index); });
    connect(coin, &CoinItem::pointedAt, this, [this, index = place.index](bool pointed) {
        hovered_ = pointed ? std::optional(index) : std::nullopt;
        cursor_.reset();
        if (state_.offersMoves() && state_.pointed != (pointed ? moveOf(index) : std::nullopt))
            refresh();
    });
    return coin;
}

void BoardView::pressCoin(int place)
{
    if (state_.preview) {
        workspace_.selection.clear();
    } else if (state_.offersMoves() && !moveOf(place)) {
        const QString coin = amountText((*state_.row)[place], state_.row->unit());
        tell({tr("The %1 is out of reach. Only a ringed coin can be taken.").arg(coin)});
    } else {
        workspace_.game.takeCoin(place);
    }
}

std::optional<Move> BoardView::moveOf(int place) const
{
    const auto offer =
        std::ranges::find(layout_.offers, place, [](const BoardLayout::Offer& one) { return one.coin.index; });
    return offer == layout_.offers.end() ? std::nullopt : std::optional(offer->move);
}

bool BoardView::playKey(int key)
{
    GameController& game = workspace_.game;
    const bool arrow = key == Qt::Key_Left || key == Qt::Key_Right;
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const bool digit = key >= Qt::Key_1 && key <= Qt::Key_9;
    // A key pressed before the computer's reply is meant for the turn after it.
    const bool pointing =
        state_.needsPointing(game.awaitsReply() ? game.position().after(game.row(), Move()) : game.position());
    if (arrow && state_.preview)
        workspace_.selection.clear();
    else if (arrow && pointing)
        point(key == Qt::Key_Left ? -1 : 1);
    else if (arrow)
        game.take(layout_.endTowards(key == Qt::Key_Left ? End::Left : End::Right));
    else if (digit && pointing && !state_.preview)
        game.take(Move{key - Qt::Key_1});
    else if (enter && cursor_ && state_.offersMoves())
        game.take(*cursor_);
    else if (enter)
        buttons_.pressDefault();
    return arrow || enter || digit;
}

void BoardView::point(int step)
{
    if (!state_.offersMoves())
        return;
    const int count = state_.row->graph().moveCount(state_.position.state);
    const int next = cursor_ ? cursor_->number + step : 0;
    cursor_ = Move{state_.row->rules().info().circular ? (next + count) % count : std::clamp(next, 0, count - 1)};
    notice_.reset();
    refresh();
}

void BoardView::drawBackground(QPainter* painter, const QRectF&)
{
    const Look look = Look::of(*this);
    if (felt_.size() != viewport()->size()) {
        felt_ = QPixmap(viewport()->size());
        QPainter cloth(&felt_);
        felt::paintCloth(cloth, look, layout_.bounds, state_.preview);
    }
    painter->drawPixmap(0, 0, felt_);
    painter->setRenderHint(QPainter::Antialiasing);
    BoardPainter(*painter, state_, layout_, look).paintMarkings();
}

bool BoardView::event(QEvent* event)
{
    const bool handled = QGraphicsView::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange)
        felt_ = {};
    if (isVisible() && (type == QEvent::PaletteChange || type == QEvent::FontChange || type == QEvent::FocusIn ||
                        type == QEvent::FocusOut))
        refresh();
    return handled;
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    arrange(false);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    for (const CoinPlace& place : layout_.row.places) { // A coin on its way back to the row can be taken already.
        if (state_.row->holds(state_.position.stretch, place.index))
            coins_.at(place.index)->jumpTo(place);
    }
    if (event->button() == Qt::LeftButton && itemAt(event->position().toPoint()) == nullptr)
        workspace_.selection.clear();
    QGraphicsView::mousePressEvent(event);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const int key = (event->modifiers() & ~Qt::KeypadModifier) == 0 ? event->key() : 0;
    if (key == Qt::Key_Up)
        announceAgain(*this, standIns_.rowText());
    else if (!playKey(key))
        event->ignore();
}

} // namespace ws
