#pragma once

#include "gui/common/look.h"
#include "study/walkthrough.h"

namespace ws {

/// The felt's part of the stage's top: the left, or all of it if there is no code.
QRectF feltIn(const QRectF& top, const Listing& listing);

/// The stage's top: the coins on their felt, and the code beside them with one line marked. The top left corner is
/// kept free for a title. `em` is the size of the stage's text.
void paintStrip(QPainter& painter, const Look& look, const Walkthrough& walk, Moment moment, int codeLine,
                const QRectF& top, double em);

} // namespace ws
