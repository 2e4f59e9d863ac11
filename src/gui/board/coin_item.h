#pragma once

#include "gui/board/board_layout.h"
#include "gui/common/look.h"

#include <QGraphicsObject>
#include <QVariantAnimation>

namespace ws {

/// One coin on the board. It glides between places, and lifts under the pointer.
class CoinItem : public QGraphicsObject {
public:
    static constexpr int glideMilliseconds = 220;

    CoinItem(Amount amount, Unit unit, Look look, const CoinPlace& place);

    void jumpTo(const CoinPlace& place);
    /// Sets off after `wait` milliseconds, unless it is there or on its way already.
    void glideTo(const CoinPlace& place, int wait);
    bool gliding() const { return glide_.state() == QAbstractAnimation::Running; }
    void setLifted(bool lifted, bool animated);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void moveTo(const QRectF& rect);

    Amount amount_;
    Unit unit_;
    Look look_;
    CoinPlace place_;
    double diameter_ = 0;
    double lift_ = 0;
    QVariantAnimation glide_;
    QVariantAnimation rise_;
};

} // namespace ws
