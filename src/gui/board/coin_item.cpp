#include "gui/board/coin_item.h"

#include "gui/board/coin_painter.h"

namespace ws {

CoinItem::CoinItem(Amount amount, Unit unit, Look look, const CoinPlace& place)
    : amount_(amount), unit_(unit), look_(std::move(look))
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

void CoinItem::glideTo(const CoinPlace& place, int wait)
{
    if (std::exchange(place_, place) == place)
        return;
    const QRectF from = CoinPlace{0, pos(), diameter_}.rect();
    glide_.stop();
    glide_.setDuration(wait + glideMilliseconds);
    glide_.setKeyValues({{0, from}, {1, place.rect()}});
    glide_.setEasingCurve(wait > 0 ? QEasingCurve::OutSine : QEasingCurve::OutCubic);
    if (wait > 0)
        glide_.setKeyValueAt(glide_.easingCurve().valueForProgress(1.0 * wait / glide_.duration()), from);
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

QRectF CoinItem::boundingRect() const
{
    return QRectF(-0.66 * diameter_, -0.66 * diameter_, 1.36 * diameter_, 1.44 * diameter_);
}

void CoinItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintCoin(*painter, look_, amount_, unit_, {}, diameter_, lift_);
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
