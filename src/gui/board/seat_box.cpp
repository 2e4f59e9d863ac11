#include "gui/board/seat_box.h"

#include "coins/game/size_limits.h"
#include "formats/words/seat_text.h"
#include "formats/words/wording.h"
#include "gui/board/board_painter.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QSpinBox>
#include <QWheelEvent>

namespace ws {
namespace {

Seat seatAt(int index)
{
    return index == 0 ? Seat{} : Seat::of(*strategyKinds()[index - 1]);
}

} // namespace

SeatBox::SeatBox(Player player, QWidget* board) : QComboBox(board), depth_(new QSpinBox(board))
{
    setAccessibleName(tr("Who plays as %1").arg(Wording::player(player)));
    setCursor(Qt::PointingHandCursor);
    for (int index = 0; index <= std::ssize(strategyKinds()); ++index) {
        addItem(seatTitle({seatAt(index).kind}));
        setItemData(index, seatDescription(seatAt(index)), Qt::ToolTipRole);
    }
    depth_->setRange(1, limits::lookaheadDepth);
    depth_->setAccessibleName(tr("Moves that %1 looks ahead").arg(Wording::player(player)));
    depth_->setToolTip(depth_->accessibleName());

    connect(this, &QComboBox::activated, this, [this](int index) {
        if (seatAt(index).kind != seat_.kind)
            emit chosen(seatAt(index));
    });
    connect(depth_, &QSpinBox::valueChanged, this, [this](int depth) { emit chosen({seat_.kind, depth}); });
}

void SeatBox::setSeat(Seat seat)
{
    seat_ = seat;
    const auto kinds = strategyKinds();
    setCurrentIndex(seat.human() ? 0 : 1 + static_cast<int>(std::ranges::find(kinds, seat.kind) - kinds.begin()));

    setAccessibleDescription(seatDescription(seat));
    const QSignalBlocker quiet(depth_);
    depth_->setValue(seat.depth);
    depth_->setVisible(seat.depth > 0);
}

void SeatBox::place(const QRectF& area)
{
    setGeometry(area.toRect());
    depth_->setGeometry({geometry().topRight() + QPoint(4, 0), QSize(depth_->sizeHint().width(), height())});
    view()->setMinimumWidth(sizeHint().width());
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
    const QColor chalk(BoardPainter::chalk);
    const double tall = height();
    painter.setPen(hasFocus() ? QPen(QColor(BoardPainter::brass), 2) : QPen(withAlpha(chalk, 0.3), 1));
    painter.setBrush(withAlpha(chalk, underMouse() ? 0.22 : 0.1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), tall / 4, tall / 4);

    const QPointF tip(width() - 0.55 * tall, 0.6 * tall);
    painter.setPen(QPen(chalk, tall / 16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({tip + QPointF(-0.16, -0.16) * tall, tip, tip + QPointF(0.16, -0.16) * tall}));
    Look::of(*this).write(painter, QRectF(rect()).adjusted(0.35 * tall, 0, -0.8 * tall, 0), currentText(), chalk,
                          0.53 * tall, Qt::AlignLeft | Qt::AlignVCenter);
}

void SeatBox::wheelEvent(QWheelEvent* event)
{
    event->ignore(); // A stray scroll would hand the game to a computer, which moves at once.
}

} // namespace ws
