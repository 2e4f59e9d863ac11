#pragma once

// The saved-game format, described in docs/formats.md. Every version ever released must stay readable:
// tests/formats/samples/ has a file of each.

#include "coins/game/history.h"
#include "formats/rows/row_reader.h"

#include <QDir>

namespace ws {

constexpr int savedGameVersion = 2;
constexpr QStringView savedGameSuffix = u"wsteps";

QByteArray encodeGame(const Game& game);

/// Throws Refusal for a file that is damaged, cut off or too new. A row file is looked for in `folder`.
Game decodeGame(const QByteArray& bytes, const QDir& folder = {}, const CancelToken& token = {});

} // namespace ws
