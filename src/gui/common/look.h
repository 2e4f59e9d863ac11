#pragma once

#include "coins/game/position.h"

#include <QColor>
#include <QFont>

class QPainter;
class QPalette;
class QRectF;
class QWidget;

namespace ws {

/// The colours and type of everything that is drawn. It is a value, so an export can take it to another thread.
struct Look {
    bool dark = false;
    bool printed = false; ///< For a file or paper, on any thread: no shadows, handles or marks of a selection.
    QFont baseFont;
    double em = 0; ///< The base font's size in pixels.
    QColor paper, text, faint, line;
    QColor accent; ///< What is selected.
    QColor played; ///< Where the game really went.
    QColor good, bad;
    Each<Player, QColor> player; ///< By side: see ValueStyle::side().

    static Look of(const QWidget& widget);
    static Look of(const QPalette& palette, const QFont& font);
    /// Dark on white, whatever the window's palette.
    static Look forPrint();
    /// The same, in black and grey alone.
    static Look forPhotocopier();

    QFont font(double pixels, bool bold = false) const;
    /// A little of a colour, on the paper.
    QColor tint(const QColor& colour, double strength) const;
    /// Draws text in a box, made smaller where it would not fit. `flags` are those of QPainter::drawText().
    void write(QPainter& painter, const QRectF& box, const QString& words, const QColor& colour, double pixels,
               int flags = Qt::AlignCenter, bool bold = false) const;
};

// For Look::write(): against one side of the box, and half way down.
constexpr int alignLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr int alignRight = Qt::AlignRight | Qt::AlignVCenter;

QColor withAlpha(QColor colour, double alpha);

} // namespace ws
