#include "gui/study/slide.h"

#include "gui/board/felt.h"
#include "gui/study/diagram_painter.h"
#include "gui/study/strip_painter.h"

#include <QPainter>

namespace ws {

Picture slidePicture(const Course::Topic& topic, Moment moment, const Narration& narration, Room::Values values)
{
    const QSizeF size(1280, 720);
    return {size, [=, look = Look::forPrint()](QPainter& painter, const CancelToken&) {
                constexpr double em = 18;
                const Walkthrough& walk = *topic.walkthrough;
                const QRectF foot(em, size.height() - 5 * em, size.width() - 2 * em, 4.7 * em);
                const QRectF middle(QPointF(0, 11 * em), QPointF(size.width(), foot.top()));
                const std::optional<Diagram> diagram = walk.diagram(moment, {middle.size(), em, values});
                const QRectF top(0, 0, size.width(), diagram ? middle.top() : foot.top());

                paintStrip(painter, look, walk, moment, narration.codeLine, top, em);
                look.write(painter, {em, 0, feltIn(top, walk.listing()).width() - 2 * em, 2.7 * em}, topic.title,
                           QColor(felt::chalk), 1.2 * em, alignLeft, true);
                if (diagram)
                    paintDiagramIn(painter, look, *diagram, middle);
                look.write(painter, {foot.topLeft(), QSizeF(foot.width(), 1.6 * em)}, narration.aside, look.faint,
                           em, alignLeft);
                look.write(painter, foot.adjusted(0, 1.6 * em, 0, 0), narration.sentence, look.text, 1.12 * em,
                           Qt::AlignTop | Qt::TextWordWrap, true);
            }};
}

} // namespace ws
