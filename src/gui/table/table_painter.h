#pragma once

#include "control/analysis/table_controller.h"
#include "gui/common/look.h"
#include "gui/export/picture.h"

class QRectF;

namespace ws {

/// The smallest cell in which every value can be read.
QSize smallestCell(const StateTable& table, const Look& look);

void paintCell(QPainter& painter, const Look& look, const QRectF& box, const MarkedTable& marked, State cell);

/// Throws Refusal for a table too large to be a picture.
Picture tablePicture(const MarkedTable& marked);

} // namespace ws
