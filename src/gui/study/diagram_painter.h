#pragma once

#include "gui/common/look.h"
#include "study/diagram.h"

namespace ws {

void paintDiagram(QPainter& painter, const Look& look, const Diagram& diagram, const QRectF& exposed);
/// All of it, made smaller if it is larger than the area.
void paintDiagramIn(QPainter& painter, const Look& look, const Diagram& diagram, const QRectF& area);

} // namespace ws
