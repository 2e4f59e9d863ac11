#pragma once

// A puzzle is a game with a name: a level of the ladder such as "ring-3", or a code such as "M-4711".

#include "coins/game/history.h"

#include <QCoreApplication>

namespace ws {

class Puzzles {
    Q_DECLARE_TR_FUNCTIONS(Puzzles)

public:
    /// A name as someone has typed it. Throws Refusal.
    static QString readName(const QString& typed);
    /// Throws Refusal for a name that is none.
    static Game gameOf(const QString& name, const CancelToken& token);
    static QString nameAfter(const QString& name);
    /// "Level 3" or "Puzzle M-4711"
    static QString title(const QString& name);
    static bool isCode(const QString& name);
};

} // namespace ws
