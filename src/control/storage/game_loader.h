#pragma once

#include "coins/dealing/examples.h"
#include "coins/dealing/row_search.h"
#include "control/storage/deal_preferences.h"
#include "control/storage/game_keeper.h"
#include "formats/games/game_import.h"

namespace ws {

/// Starts games from wherever they come: a shuffle, a search, pasted text or a file. The work is done in the
/// background, and a refusal leaves the game in hand as it was.
class GameLoader : public QObject {
    Q_OBJECT

public:
    /// What the user has chosen for the game being loaded. A bare row otherwise takes the present seats and rules.
    struct Choices {
        Each<Player, std::optional<Seat>> seats;
        std::optional<Rules> rules;
        bool usualRules = false; ///< A bare row is the classic game, whatever is being played.
    };

    GameLoader(GameController& game, GameKeeper& keeper, Notices& notices);

    /// A new game on this row, with the present seats.
    void deal(const RowPtr& row);
    /// Starts a game that New Game has made. It is kept at once if the user gave its row or its seed.
    void start(const WishedGame& wished, bool brought);
    void startExample(const Example& example);
    void startPuzzle(const QString& name);
    /// The row on the board again. A borrowed board stays borrowed.
    void rematch(Seats seats);
    /// The row on the board again, in another game.
    void changeRules(Rules rules);
    /// Fresh coins for the present game and seats, or else the next puzzle.
    void newDeal();
    void shuffle();
    void find(Curiosity curiosity);
    void paste(const QString& text, const Choices& choices);
    void open(const QString& path, const Choices& choices);
    void paste(const QString& text) { paste(text, {}); }
    void open(const QString& path) { open(path, {}); }
    JobChannel& job() { return job_; }
    bool busy() const { return job_.busy() || keeper_.openingJob().busy(); }

private:
    using Reader = std::function<Import(const ReadOptions&, const CancelToken&)>;

    void read(const Reader& reader, const ReadOptions& options, const Choices& choices, const QString& path);
    void explain(const Refusal& refusal);
    Rules rulesFor(const Choices& choices) const;
    Seats presentSeats() const;
    Game withPresentSeats(History history) const;

    GameController& game_;
    GameKeeper& keeper_;
    Notices& notices_;
    std::function<void(const ReadOptions&)> readAgain_;
    JobChannel job_;
};

} // namespace ws
