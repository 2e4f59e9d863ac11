#pragma once

// Whatever people open, drop or paste: a saved game, a copied game, or just a row.

#include "formats/games/saved_game.h"

namespace ws {

struct Import {
    Game game;
    bool saved = false; ///< It was a saved game, and so has seats and options of its own.
    QString remarks{};  ///< On what was taken from a text, and what was skipped.
};

/// One line for the clipboard: the row, and after a bar the moves that led to the position shown.
QString gameText(const History& history);

/// Whether the device, which is left unread, holds a saved game and not a row.
bool holdsSavedGame(QIODevice& device);
Game readSavedGame(QIODevice& device, const CancelToken& token = {});

/// Reads gameText(), a saved game, or any row. Throws Refusal or AmbiguousRow.
Import importText(QStringView text, const ReadOptions& options = {}, const CancelToken& token = {});
/// Reads a saved game, or a file with any row. Throws Refusal or AmbiguousRow.
Import importFile(const QString& path, const ReadOptions& options = {}, const CancelToken& token = {});

} // namespace ws
