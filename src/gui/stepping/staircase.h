#pragma once

#include "gui/common/look.h"
#include "stepping/number.h"

#include <optional>

namespace ws {

/// A number's digits as steps up and down.
struct Staircase {
    stepping::Digits digits;
    QColor stone;
    QColor ink;
    int markedPlace = -1;
    std::optional<int> brokenAfter{}; ///< The place from which the next step breaks the rule.

    /// Digits are written `em` high or larger, where there is room.
    void paint(QPainter& painter, const Look& look, const QRectF& area, double em) const;
};

} // namespace ws
