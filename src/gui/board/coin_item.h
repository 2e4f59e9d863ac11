#pragma once

#include "gui/board/coin_painter.h"
#include "gui/board/coin_places.h"
#include "gui/common/look.h"

#include <QGraphicsObject>
#include <QVariantAnimation>

namespace ws {

/// One coin on the board. It glides between places, lifts, and tells of the pointer and of clicks.
class CoinItem : public QGraphicsObject {
    Q_OBJECT

public:
    static constexpr int glideMilliseconds = 300;

    CoinItem(const CoinFace& face, Look look, const CoinPlace& place);

    void jumpTo(const CoinPlace& place);
    /// Sets off, unless it is there or on its way already.
    void glideTo(const CoinPlace& place);
    bool gliding() const { return glide_.state() == QAbstractAnimation::Running; }
    void setLifted(bool lifted, bool animated);

    /// A coin in a tray, or on its way there, lets the pointer through.
    void setInPlay(bool inPlay);

    QPainterPath shape() const override;
    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

signals:
    void pointedAt(bool pointed);
    void pressed();

private:
    void hoverEnterEvent(QGraphicsSceneHoverEvent*) override { emit pointedAt(true); }
    void hoverLeaveEvent(QGraphicsSceneHoverEvent*) override { emit pointedAt(false); }
    void mousePressEvent(QGraphicsSceneMouseEvent*) override { emit pressed(); }
    void moveTo(const QRectF& rect);

    CoinFace face_;
    Look look_;
    CoinPlace place_;
    double diameter_ = 0;
    double lift_ = 0;
    QVariantAnimation glide_;
    QVariantAnimation rise_;
};

} // namespace ws
