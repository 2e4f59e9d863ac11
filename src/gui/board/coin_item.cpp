#include "gui/board/coin_item.h"

#include <QPainterPath>

namespace ws {

CoinItem::CoinItem(const CoinFace& face, Look look, const CoinPlace& place) : face_(face), look_(std::move(look))
{
    setCacheMode(DeviceCoordinateCache);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& rect) {
        if (gliding())
            moveTo(rect.toRectF());
    });
    connect(&rise_, &QVariantAnimation::valueChanged, this, [this](const QVariant& lift) {
        lift_ = lift.toDouble();
        update();
    });
    jumpTo(place);
}

void CoinItem::jumpTo(const CoinPlace& place)
{
    glide_.stop();
    place_ = place;
    moveTo(place.rect());
}

void CoinItem::glideTo(const CoinPlace& place)
{
    if (std::exchange(place_, place) == place)
        return;
    const QRectF from = CoinPlace{0, pos(), diameter_}.rect();
    glide_.stop();
    glide_.setDuration(glideMilliseconds);
    glide_.setKeyValues({{0, from}, {1, place.rect()}});
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    glide_.start();
}

void CoinItem::setLifted(bool lifted, bool animated)
{
    const double target = lifted ? 1 : 0;
    if (rise_.endValue().toDouble() == target)
        return;
    rise_.stop();
    rise_.setDuration(animated ? 90 : 0);
    rise_.setKeyValues({{0, lift_}, {1, target}});
    rise_.start();
}

void CoinItem::setInPlay(bool inPlay)
{
    setAcceptHoverEvents(inPlay);
    setAcceptedMouseButtons(inPlay ? Qt::LeftButton : Qt::NoButton);
}

QPainterPath CoinItem::shape() const
{
    QPainterPath round;
    round.addEllipse({}, 0.55 * diameter_, 0.55 * diameter_);
    return round;
}

QRectF CoinItem::boundingRect() const
{
    return coinBounds(diameter_);
}

void CoinItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintCoin(*painter, look_, face_, {}, diameter_, lift_);
}

void CoinItem::moveTo(const QRectF& rect)
{
    if (rect.width() != diameter_) {
        prepareGeometryChange();
        diameter_ = rect.width();
        update();
    }
    setPos(rect.center());
}

} // namespace ws
