#include "gui/common/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace ws {
namespace {

/// Strokes on a 24 by 24 grid.
struct Sketch {
    QPainterPath path;

    Sketch& line(const QList<QPointF>& points)
    {
        path.addPolygon(points);
        return *this;
    }

    Sketch& arc(QPointF centre, double radius, double from = 0, double sweep = 360)
    {
        const QRectF box(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
        path.arcMoveTo(box, from);
        path.arcTo(box, from, sweep);
        return *this;
    }
};

QPainterPath strokesOf(Glyph glyph)
{
    Sketch s;
    switch (glyph) {
    case Glyph::First: return s.line({{18, 6}, {12, 12}, {18, 18}}).line({{7, 6}, {7, 18}}).path;
    case Glyph::Back: return s.line({{15, 6}, {9, 12}, {15, 18}}).path;
    case Glyph::Forward: return s.line({{9, 6}, {15, 12}, {9, 18}}).path;
    case Glyph::More: return s.arc({5, 12}, 0.9).arc({12, 12}, 0.9).arc({19, 12}, 0.9).path;
    case Glyph::Bin:
        s.line({{4, 7}, {20, 7}}).line({{9, 7}, {9.5, 3.5}, {14.5, 3.5}, {15, 7}});
        return s.line({{6, 7}, {7, 21}, {17, 21}, {18, 7}})
            .line({{10, 11}, {10, 17}})
            .line({{14, 11}, {14, 17}})
            .path;
    case Glyph::Warning:
        return s.line({{12, 3}, {22, 20}, {2, 20}, {12, 3}})
            .line({{12, 9.5}, {12, 13.5}})
            .arc({12, 16.8}, 0.2)
            .path;
    case Glyph::Close: break;
    }
    return s.line({{7, 7}, {17, 17}}).line({{17, 7}, {7, 17}}).path;
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = QApplication::palette().color(group, QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 24.0, rect.height() / 24.0);
        painter->strokePath(strokesOf(glyph_), QPen(colour, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

private:
    Glyph glyph_;
};

} // namespace

QIcon icon(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace ws
