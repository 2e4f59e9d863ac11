#pragma once

#include "stepping/rule.h"

#include <QString>

namespace ws {

/// What the Stepping Numbers tab was last asked, with its numbers as they were typed.
struct SteppingQuery {
    stepping::Rule rule;
    QString low = QStringLiteral("100");
    QString high = QStringLiteral("999");
    QString modulus{};

    static SteppingQuery load();
    void save() const;
};

} // namespace ws
