#pragma once

// The format in which games are kept as they are played, described in docs/formats.md. A record only grows, so a
// change costs what it adds, and a write that is cut short loses nothing but itself. Every version ever released
// must stay readable: tests/formats/samples/ has a file of each.

#include "coins/game/history.h"
#include "core/cancel_token.h"

#include <QDateTime>

class QIODevice;

namespace ws {

/// The user's file that a game belongs to, as it was when last read or written.
struct FileLink {
    QString path; ///< Empty if there is none.
    QDateTime modified;

    bool operator==(const FileLink&) const = default;
};

struct KeptGame {
    Game game;
    FileLink file{};
};

/// What a list shows of a game: its end if that has been reached, or else the position on the board.
struct GameSummary {
    std::vector<Amount> firstCoins;
    int coinCount = 0;
    Unit unit;
    Rules rules;
    Seats seats;
    int moves = 0;
    int variations = 0;
    Each<Player, Amount> totals;
    std::optional<Outcome> outcome; ///< For Player 1, once the game is over.
    QString file;
    QString puzzle;

    static GameSummary of(const KeptGame& kept);
    bool operator==(const GameSummary&) const = default;
};

QByteArray encodeRecord(const KeptGame& kept);
/// What must be added to a record that holds `before` for it to hold `kept`. Empty if they don't differ.
QByteArray encodeChanges(const KeptGame& before, const KeptGame& kept);

/// The part of a record that was written completely.
QByteArrayView intactPart(QByteArrayView record);
/// Throws Refusal for a record that is damaged or too new.
KeptGame decodeRecord(QByteArrayView record, const CancelToken& token = {});
/// Reads only the record's end, unless that was cut short. Throws Refusal.
GameSummary readSummary(QIODevice& record);

} // namespace ws
