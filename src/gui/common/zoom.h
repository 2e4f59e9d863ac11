#pragma once

// How much each way of asking to zoom does so. A factor above 1 zooms in.

#include <QGestureEvent>
#include <QNativeGestureEvent>
#include <QPinchGesture>
#include <QWheelEvent>

#include <cmath>
#include <optional>

namespace ws {

constexpr double zoomInFactor = 1.25;
constexpr double zoomOutFactor = 1 / zoomInFactor;

inline double wheelFactor(const QWheelEvent& event)
{
    return std::pow(1.0015, event.angleDelta().y());
}

/// Empty unless the event is a pinch. A touchpad's and a touch screen's come as different events.
inline std::optional<double> pinchFactor(const QEvent& event)
{
    if (event.type() == QEvent::NativeGesture) {
        const auto& gesture = static_cast<const QNativeGestureEvent&>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            return 1 + gesture.value();
    } else if (event.type() == QEvent::Gesture) {
        if (const QGesture* pinch = static_cast<const QGestureEvent&>(event).gesture(Qt::PinchGesture))
            return static_cast<const QPinchGesture*>(pinch)->scaleFactor();
    }
    return std::nullopt;
}

} // namespace ws
