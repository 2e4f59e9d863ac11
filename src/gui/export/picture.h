#pragma once

#include "core/cancel_token.h"

#include <QImage>
#include <QSizeF>

#include <functional>

class QPainter;

namespace ws {

/// A drawing that holds its own copy of what it shows, and so can be painted on any thread.
struct Picture {
    QSizeF size;
    std::function<void(QPainter&, const CancelToken&)> paint;
};

// Each throws Refusal if the picture is too large for its format.

QImage renderImage(const Picture& picture, const CancelToken& token);
QByteArray renderPng(const Picture& picture, const CancelToken& token);
QByteArray renderPdf(const Picture& picture, const CancelToken& token);
#ifdef QT_SVG_LIB
QByteArray renderSvg(const Picture& picture, const CancelToken& token);
#endif

} // namespace ws
