#pragma once

// Whatever people open, drop or paste: a saved game, a copied game, or just a row.

#include "formats/games/saved_game.h"

namespace ws {

struct Import {
    Game game;
    bool saved = false; ///< It was a saved game, and so has seats and options of its own.
    QString remarks{};  ///< On what was taken from a text, and what was skipped.
};

/// One line for the clipboard: the row, and after a bar the moves that led to the position shown. Any game but the
/// classic one has its name and a bar in front.
QString gameText(const History& history);

/// Whether the device, which is left unread, holds a saved or a copied game, and not just rows.
bool holdsGame(QIODevice& device);
Import importGame(QIODevice& device, const ReadOptions& options, const CancelToken& token = {});

/// Reads gameText(), a saved game, or any row. The options' rules are for a bare row:
/// moves with no game's name are classic. Throws Refusal or AmbiguousRow.
Import importText(QStringView text, const ReadOptions& options = {}, const CancelToken& token = {});
/// The same from a file. Throws Refusal or AmbiguousRow.
Import importFile(const QString& path, const ReadOptions& options = {}, const CancelToken& token = {});

} // namespace ws
