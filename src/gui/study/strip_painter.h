#pragma once

#include "gui/common/look.h"
#include "study/walkthrough.h"

namespace ws {

// The two halves of the stage's top. `em` is the size of the stage's text.

/// The coins on their felt. The top left corner is kept free for a title.
void paintGlimpse(QPainter& painter, const Look& look, const Glimpse& glimpse, const QRectF& area, double em);
void paintCode(QPainter& painter, const Look& look, const QStringList& lines, int marked, const QRectF& area,
               double em);

} // namespace ws
