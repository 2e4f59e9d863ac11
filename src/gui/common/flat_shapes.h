#pragma once

#include "gui/common/look.h"

#include <QStyleOption>

namespace ws {

/// The few shapes that FlatStyle draws every control from.
class FlatShapes {
public:
    /// Leaves the painter as it found it.
    FlatShapes(QPainter& painter, const QStyleOption& option);
    ~FlatShapes();
    FlatShapes(const FlatShapes&) = delete;
    FlatShapes& operator=(const FlatShapes&) = delete;

    void button(bool primary);
    void field();
    void frame();
    void toggle();
    void tab(const QStyleOptionTab& tab, bool segmented);
    /// The option's rectangle in the window's colour, with a rule under it.
    void strip();
    void chevron(const QRectF& area, bool up = false);
    void track(const QRectF& area, bool filled);
    void thumb(const QRectF& area);

private:
    bool is(QStyle::StateFlag flag) const { return option_.state.testFlag(flag); }
    bool showsFocus() const { return is(QStyle::State_HasFocus) && is(QStyle::State_KeyboardFocusChange); }
    void rounded(const QRectF& area, const QColor& fill, const QColor& edge = Qt::transparent, double width = 1,
                 double radius = 7);

    QPainter& painter_;
    const QStyleOption& option_;
    Look look_;
    QColor accent_;
};

} // namespace ws
