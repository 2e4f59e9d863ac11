#pragma once

#include "coins/dealing/row_search.h"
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

    /// A new game with the present seats, on a row that the program has dealt or on one that the user has typed.
    void deal(const RowPtr& row);
    void bring(const RowPtr& row);
    /// The row on the board again. A borrowed board stays borrowed.
    void rematch(Seats seats);
    /// The row on the board again, in another game.
    void changeRules(Rules rules);
    void newDeal();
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
    Game withPresentSeats(History history) const;

    GameController& game_;
    GameKeeper& keeper_;
    Notices& notices_;
    std::function<void(const ReadOptions&)> readAgain_;
    JobChannel job_;
};

} // namespace ws
