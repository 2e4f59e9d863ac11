#pragma once

#include "control/storage/game_record.h"

#include <map>

namespace ws {

/// A game with its record, which is null for a deal that nobody has touched.
struct RecordedGame {
    RecordPtr record;
    KeptGame kept;
};

/// One line of My Games.
struct ListedGame {
    QString name;
    QDateTime date;
    bool inHand = false;
    bool unsaved = false;
    std::optional<GameSummary> summary{}; ///< Empty if the record can't be read, or has not been yet.
};

/// The folder of kept games, as one window uses it. A game that can't be written waits here until it can, and is
/// listed and opened like any other. One thread at a time may use a library and its records.
class GameLibrary {
    Q_DECLARE_TR_FUNCTIONS(GameLibrary)

public:
    struct Status {
        QString problem;     ///< Why games can't be written; empty if they can.
        int unsaved = 0;     ///< The games that would lose something if the program ended now.
        bool shared = false; ///< The game in hand is also open in another window.
    };

    explicit GameLibrary(const QDir& root);

    /// The game last used or, if another window has that, the latest that is free. Call it once, before the rest.
    std::optional<RecordedGame> resume(QStringList& warnings);

    /// A record for a game that has none. Nothing is written yet.
    RecordPtr newRecord() const { return std::make_shared<GameRecord>(folder_); }
    /// Takes a game as the one in hand, and writes it and whatever else is waiting.
    Status keep(const RecordedGame& game);
    /// A recent record of the very same game, so that bringing one twice doesn't list it twice.
    std::optional<RecordedGame> findTwin(const KeptGame& kept, const CancelToken& token);

    /// The latest attempt at a puzzle, if that is recent and has not been played to the end.
    std::optional<RecordedGame> findAttempt(const QString& puzzle, const CancelToken& token);
    /// Throws Refusal.
    RecordedGame open(const QString& name, const CancelToken& token = {});
    /// Throws Refusal, also if another window has the game open.
    void remove(const QString& name);

    /// The latest first, without their summaries.
    std::vector<ListedGame> list() const;
    std::optional<GameSummary> summaryOf(const QString& name) const;

private:
    struct Waiting {
        RecordedGame game;
        QDateTime date;
        QString windowFolder{}; ///< Where it came from, if it has never had a record.
        bool unsaved = true;    ///< False while that folder holds all of it.
    };

    bool isInHand(const QString& name) const;
    /// The part of list() that is searched for a game to carry on with.
    std::vector<ListedGame> recent() const;
    std::optional<RecordedGame> openIfFree(const QString& name);
    void adoptWindowFolders(QStringList& warnings);
    void enqueue(const RecordedGame& game);
    void write(const Waiting& waiting);
    void noteLastUsed(const RecordedGame& game);
    QString lastUsed() const;
    const Waiting* findWaiting(const QString& name) const;

    QDir root_;
    QDir folder_;
    std::optional<RecordedGame> inHand_;
    std::map<RecordPtr, Waiting> waiting_;
    std::optional<Game> writtenDeal_;
};

} // namespace ws
