#include "gui/board/seat_box.h"

#include "coins/game/size_limits.h"
#include "formats/words/seat_text.h"
#include "gui/board/felt.h"

#include <QAbstractItemView>
#include <QGuiApplication>
#include <QPainter>
#include <QSpinBox>
#include <QWheelEvent>

namespace ws {

SeatBox::SeatBox(Player player, QWidget* board) : QComboBox(board), player_(player), depth_(new QSpinBox(board))
{
    setAccessibleName(tr("Who plays as %1").arg(ValueStyle().name(player)));
    setCursor(Qt::PointingHandCursor);
    depth_->setRange(1, limits::lookaheadDepth);
    depth_->setAccessibleName(tr("Moves that %1 looks ahead").arg(ValueStyle().name(player)));
    depth_->setToolTip(depth_->accessibleName());

    connect(this, &QComboBox::activated, this, [this](int index) {
        if (offered_[index].kind != seat_.kind)
            emit chosen(offered_[index]);
    });
    connect(depth_, &QSpinBox::valueChanged, this, [this](int depth) {
        emit chosen({seat_.kind, depth});
        if (QGuiApplication::mouseButtons() != Qt::NoButton)
            parentWidget()->setFocus();
    });
}

void SeatBox::follow(const BoardState& state, const QRectF& area)
{
    seat_ = state.seats[player_];
    std::vector<Seat> able{Seat{}};
    for (const StrategyKind* kind : strategiesByStrength()) {
        if (kind == seat_.kind || Seat::of(*kind).canPlay(*state.row, player_, state.position))
            able.push_back(Seat::of(*kind));
    }
    if (able != offered_) {
        offered_ = able;
        clear();
        for (const Seat seat : offered_)
            addItem(seatChoice(seat));
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + fontMetrics().height());
    }
    setCurrentIndex(static_cast<int>(std::ranges::find(offered_, seat_.kind, &Seat::kind) - offered_.begin()));

    const QSignalBlocker quiet(depth_);
    depth_->setValue(seat_.depth);
    depth_->setVisible(seat_.depth > 0);
    const int depthWidth = seat_.depth > 0 ? depth_->sizeHint().width() : 0;
    setGeometry(area.toRect().adjusted(0, 0, -depthWidth / 2, 0));
    depth_->setGeometry({geometry().topRight(), QSize(depthWidth, height())});
    update();
}

void SeatBox::hidePopup()
{
    const bool wasOpen = view()->isVisible();
    QComboBox::hidePopup();
    if (wasOpen)
        parentWidget()->setFocus(); // The arrow keys go back to taking coins.
}

void SeatBox::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Look look = Look::of(*this);
    constexpr double textShare = 0.56;
    const double tall = height();
    const QString title = seatTitle({seat_.kind});
    const double words =
        std::min(QFontMetricsF(look.font(textShare * tall)).horizontalAdvance(title) + 1, width() - 1.1 * tall);
    painter.setPen(hasFocus() ? QPen(QColor(felt::brass), 2) : QPen(Qt::NoPen));
    painter.setBrush(felt::softChalk(underMouse() ? 0.16 : 0));
    painter.drawRoundedRect(QRectF(1, 1, words + 1.05 * tall, tall - 2), tall / 4, tall / 4);
    look.write(painter, {0.24 * tall, 0, words, tall}, title, felt::softChalk(), textShare * tall, alignLeft);

    const QPointF tip(words + 0.65 * tall, 0.6 * tall);
    painter.setPen(QPen(felt::softChalk(), tall / 18, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({tip + QPointF(-0.14, -0.14) * tall, tip, tip + QPointF(0.14, -0.14) * tall}));
}

void SeatBox::wheelEvent(QWheelEvent* event)
{
    event->ignore(); // A stray scroll would hand the game to a computer, which moves at once.
}

} // namespace ws
