#include "gui/common/look.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

#include <cmath>

namespace ws {
namespace {

Look lookFor(const QColor& paper, const QColor& text, const QFont& font)
{
    Look look;
    look.dark = paper.lightness() < text.lightness();
    look.baseFont = font;
    look.em = QFontInfo(font).pixelSize();
    look.paper = paper;
    look.text = text;
    look.faint = look.tint(text, 0.66);
    look.line = look.tint(text, 0.18);
    const auto either = [&](QRgb onLight, QRgb onDark) { return QColor(look.dark ? onDark : onLight); };
    look.accent = either(0x7a3fd1, 0xc3a1ff);
    look.played = either(0xf0b823, 0xd9a520);
    look.good = either(0x17794a, 0x63d297);
    look.bad = either(0xbd2c2c, 0xff8a80);
    look.player = {{either(0x1c62b9, 0x7cb7ff), either(0xb4510d, 0xffab66)}};
    return look;
}

} // namespace

Look Look::of(const QWidget& widget)
{
    return of(widget.palette(), widget.font());
}

Look Look::of(const QPalette& palette, const QFont& font)
{
    return lookFor(palette.color(QPalette::Active, QPalette::Base), palette.color(QPalette::Active, QPalette::Text),
                   font);
}

Look Look::forPrint()
{
    QFont font = QApplication::font();
    font.setPixelSize(16);
    Look look = lookFor(Qt::white, QColor(0x1d2125), font);
    look.printed = true;
    return look;
}

Look Look::forPhotocopier()
{
    Look look = forPrint();
    look.text = look.faint = look.accent = look.good = look.bad = Qt::black;
    look.player = {{Qt::black, Qt::black}};
    look.line = Qt::gray;
    look.played = Qt::white;
    return look;
}

QFont Look::font(double pixels, bool bold) const
{
    QFont sized = baseFont;
    sized.setPixelSize(std::max(1, qRound(pixels)));
    sized.setBold(bold);
    return sized;
}

QColor Look::tint(const QColor& colour, double strength) const
{
    const auto mix = [&](int from, int to) { return qRound(from + (to - from) * strength); };
    return {mix(paper.red(), colour.red()), mix(paper.green(), colour.green()), mix(paper.blue(), colour.blue())};
}

void Look::write(QPainter& painter, const QRectF& box, const QString& words, const QColor& colour, double pixels,
                 int flags, bool bold) const
{
    const bool wraps = (flags & Qt::TextWordWrap) != 0;
    for (int size = qRound(pixels); size > 0;) {
        painter.setFont(font(size, bold));
        const QFontMetricsF metrics = painter.fontMetrics();
        const QSizeF needed =
            wraps ? metrics.boundingRect(box, flags, words).size() : QSizeF(metrics.horizontalAdvance(words), 0);
        const double excess = std::max(needed.width() / box.width(), needed.height() / box.height());
        if (!(excess > 1))
            break;
        // Straight to the size that should fit, because each new size has to be loaded.
        size = std::min(size - 1, static_cast<int>(size / (wraps ? std::sqrt(excess) : excess)));
    }
    painter.setPen(colour);
    painter.drawText(box, flags | Qt::TextDontClip, words);
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace ws
