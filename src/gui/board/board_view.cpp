#include "gui/board/board_view.h"

#include "control/workspace.h"
#include "formats/words/amount_text.h"
#include "formats/words/seat_text.h"
#include "gui/board/board_painter.h"
#include "gui/board/coin_item.h"
#include "gui/board/seat_box.h"
#include "gui/common/caption.h"

#include <QMouseEvent>

namespace ws {

BoardView::BoardView(Workspace& workspace)
    : workspace_(workspace), state_(BoardState::of(workspace)), layout_(state_, size(), 1), standIns_(*viewport())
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
    viewport()->setMouseTracking(true);
    sinceLastMove_.start();

    for (const Player player : bothPlayers) {
        seats_[player] = new SeatBox(player, viewport());
        connect(seats_[player], &SeatBox::chosen, this, [this, player](Seat seat) { chooseSeat(player, seat); });
    }
    connect(&standIns_, &BoardStandIns::pressed, this, &BoardView::take);
    for (const auto signal : {&GameController::changed, &GameController::valueKnown, &GameController::hintChanged})
        connect(&workspace.game, signal, this, &BoardView::refresh);
    connect(&workspace.selection, &Selection::changed, this, &BoardView::refresh);
    connect(&workspace.display, &DisplayOptions::changed, this, &BoardView::refresh);
}

void BoardView::refresh()
{
    const BoardState before = std::exchange(state_, BoardState::of(workspace_));
    if (state_.row != before.row) {
        scene()->clear();
        coins_.clear();
    } else if (!state_.value && !state_.preview && !before.preview) {
        state_.value = before.value; // The new one is a moment away, and the label would flicker.
    }
    if (state_.preview != before.preview)
        felt_ = {};
    arrange(workspace_.display.animated() && isVisible());
    if (state_.position != before.position)
        sinceLastMove_.start();
}

void BoardView::arrange(bool animated)
{
    layout_ = BoardLayout(state_, viewport()->size(), Look::of(*this).em);
    setSceneRect(layout_.bounds);
    for (const Player player : bothPlayers) {
        seats_[player]->setSeat(state_.seats[player]);
        seats_[player]->place(layout_.trays[player].seat);
    }
    standIns_.follow(state_, layout_);
    arrangeCoins(animated);
    liftCoinUnderPointer();
    resetCachedContent();
    viewport()->update();
}

void BoardView::arrangeCoins(bool animated)
{
    // The computer answers at once, but its coin waits for the human's to land, so that the eye can follow both.
    const bool reply =
        !state_.preview && workspace_.game.hasHuman() && !state_.seats[other(state_.position.mover())].human();
    const qint64 wait = reply ? std::max<qint64>(0, CoinItem::glideMilliseconds - sinceLastMove_.elapsed()) : 0;

    std::map<int, CoinItem*> shown;
    for (const CoinPlace& place : layout_.coins(*state_.row, state_.position.stretch)) {
        auto kept = coins_.extract(place.index);
        CoinItem* coin = kept
                             ? kept.mapped()
                             : new CoinItem((*state_.row)[place.index], state_.row->unit(), Look::of(*this), place);
        if (!kept)
            scene()->addItem(coin);
        if (animated)
            coin->glideTo(place, static_cast<int>(wait));
        else
            coin->jumpTo(place);
        coin->setZValue(static_cast<double>(shown.size()));
        shown[place.index] = coin;
    }
    for (const auto& [index, gone] : std::exchange(coins_, std::move(shown)))
        delete gone;
}

void BoardView::take(Move move)
{
    if (state_.preview)
        workspace_.selection.clear();
    else
        workspace_.game.take(move);
}

void BoardView::chooseSeat(Player player, Seat seat)
{
    Seats alone;
    alone[player] = seat;
    const QString obstacle = seatObstacle(workspace_.game.row(), alone, workspace_.game.position());
    if (obstacle.isEmpty()) {
        workspace_.game.setSeat(player, seat);
        return;
    }
    seats_[player]->setSeat(state_.seats[player]);
    workspace_.notices.refuse(Refusal(obstacle));
}

void BoardView::explain(const QString& text)
{
    state_.message = text;
    arrange(workspace_.display.animated());
    announce(*this, text);
}

std::optional<Move> BoardView::moveOf(const CoinPlace* place) const
{
    for (const auto& [move, coin] : layout_.offers(*state_.row, state_.position)) {
        if (place != nullptr && place->index == coin.index)
            return move;
    }
    return std::nullopt;
}

void BoardView::liftCoinUnderPointer()
{
    const CoinPlace* place = pointer_ ? layout_.placeAt(*pointer_) : nullptr;
    const bool takeable = moveOf(place) && workspace_.game.humanToMove() && !state_.preview;
    for (const auto& [index, coin] : coins_)
        coin->setLifted(takeable && index == place->index, workspace_.display.animated());
    viewport()->setCursor(takeable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BoardView::drawBackground(QPainter* painter, const QRectF&)
{
    const Look look = Look::of(*this);
    if (felt_.size() != viewport()->size()) {
        felt_ = QPixmap(viewport()->size());
        QPainter cloth(&felt_);
        BoardPainter(cloth, state_, layout_, look).paintFelt();
    }
    painter->drawPixmap(0, 0, felt_);
    painter->setRenderHint(QPainter::Antialiasing);
    BoardPainter(*painter, state_, layout_, look).paintMarkings();
}

void BoardView::drawForeground(QPainter* painter, const QRectF&)
{
    if (!hasFocus() || !reachedByTab_)
        return;
    painter->setPen(QPen(QColor(BoardPainter::chalk), 2, Qt::DotLine));
    painter->drawRect(layout_.bounds.adjusted(3, 3, -3, -3));
}

bool BoardView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        pointer_.reset();
        if (event->type() == QEvent::MouseMove)
            pointer_ = static_cast<QMouseEvent*>(event)->position();
        liftCoinUnderPointer();
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (isVisible() && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)) {
        felt_ = {};
        arrange(false);
    }
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    reachedByTab_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QGraphicsView::focusInEvent(event);
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    arrange(false);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const CoinPlace* place = layout_.placeAt(event->position());
    if (const auto move = moveOf(place))
        take(*move);
    else if (place == nullptr || state_.preview)
        workspace_.selection.clear();
    else if (state_.row->holds(state_.position.stretch, place->index))
        explain(tr("The %1 is in the middle. Only a coin at an end can be taken.")
                    .arg(amountText((*state_.row)[place->index], state_.row->unit())));
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const int key = (event->modifiers() & ~Qt::KeypadModifier) == 0 ? event->key() : 0;
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        take(state_.position.moveAt(*state_.row, key == Qt::Key_Left ? End::Left : End::Right));
    else if (key == Qt::Key_Up)
        announce(*this, standIns_.rowText());
    else
        event->ignore();
}

} // namespace ws
