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
    const auto mirrored = [](Glyph original) { return QTransform(-1, 0, 0, 1, 24, 0).map(strokesOf(original)); };
    Sketch s;
    switch (glyph) {
    case Glyph::Deal: return s.arc({9, 14.5}, 6).arc({15, 9.5}, 6, -75, 232).line({{9, 12.5}, {9, 16.5}}).path;
    case Glyph::Rematch: return s.arc({12, 12}, 8, 30, 305).line({{19.5, 3.5}, {19.5, 8.5}, {14.5, 8.5}}).path;
    case Glyph::Swap:
        s.line({{8, 20}, {8, 4}}).line({{4, 8}, {8, 4}, {12, 8}});
        return s.line({{16, 4}, {16, 20}}).line({{12, 16}, {16, 20}, {20, 16}}).path;
    case Glyph::Undo:
        s.line({{8, 5}, {4, 9}, {8, 13}}).line({{4, 9}, {15, 9}});
        return s.arc({15, 14}, 5, 90, -180).line({{15, 19}, {10, 19}}).path;
    case Glyph::Redo: return mirrored(Glyph::Undo);
    case Glyph::Hint:
        s.arc({12, 9.5}, 6.5, -60, 300).line({{8.8, 15.2}, {9.5, 17.5}, {14.5, 17.5}, {15.2, 15.2}});
        return s.line({{10, 21}, {14, 21}}).path;
    case Glyph::Review: return s.line({{4, 4}, {4, 20}, {21, 20}}).line({{8, 14}, {12, 8}, {16, 13}, {20, 6}}).path;
    case Glyph::First: return mirrored(Glyph::Last);
    case Glyph::Back: return mirrored(Glyph::Forward);
    case Glyph::Play: return s.line({{7, 5}, {19, 12}, {7, 19}, {7, 5}}).path;
    case Glyph::Pause: return s.line({{8.5, 5}, {8.5, 19}}).line({{15.5, 5}, {15.5, 19}}).path;
    case Glyph::Forward: return s.line({{9, 6}, {15, 12}, {9, 18}}).path;
    case Glyph::Last: return s.line({{6, 6}, {12, 12}, {6, 18}}).line({{17, 6}, {17, 18}}).path;
    case Glyph::ZoomIn: return Sketch{strokesOf(Glyph::ZoomOut)}.line({{10.5, 7.5}, {10.5, 13.5}}).path;
    case Glyph::ZoomOut:
        return s.arc({10.5, 10.5}, 7).line({{16, 16}, {21, 21}}).line({{7.5, 10.5}, {13.5, 10.5}}).path;
    case Glyph::Fit:
        s.line({{4, 9}, {4, 4}, {9, 4}}).line({{15, 4}, {20, 4}, {20, 9}});
        return s.line({{20, 15}, {20, 20}, {15, 20}}).line({{9, 20}, {4, 20}, {4, 15}}).path;
    case Glyph::Current: return s.arc({12, 12}, 8).arc({12, 12}, 2).path;
    case Glyph::Expand:
        s.line({{6.5, 12}, {12, 4}, {17.5, 12}}).line({{3, 20}, {6.5, 12}, {10, 20}});
        return s.line({{14, 20}, {17.5, 12}, {21, 20}}).path;
    case Glyph::Export:
        s.line({{12, 15}, {12, 3}}).line({{8, 7}, {12, 3}, {16, 7}});
        return s.line({{4, 13}, {4, 20}, {20, 20}, {20, 13}}).path;
    case Glyph::List:
        for (const double y : {6, 12, 18})
            s.arc({5, y}, 1).line({{10, y}, {20, y}});
        return s.path;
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
