#pragma once

#include "coins/game/position.h"

#include <QCoreApplication>

namespace ws {

/// How values are shown. A value is always Player 1's final total with best play.
struct ValueStyle {
    bool answers = true;
    bool margin = false; ///< Shown as Player 1's lead.

    /// "£3.06" or "+£2.24"; empty while answers are hidden.
    QString text(const Row& row, Amount value) const;
    /// What the numbers mean, as a caption.
    QString meaning() const;

    bool operator==(const ValueStyle&) const = default;

    Q_DECLARE_TR_FUNCTIONS(ValueStyle)
};

} // namespace ws
