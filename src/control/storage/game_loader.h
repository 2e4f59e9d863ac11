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
    /// The seats that replace those of the game being loaded.
    using SeatChoice = Each<Player, std::optional<Seat>>;

    GameLoader(GameController& game, GameKeeper& keeper, Notices& notices);

    /// A new game with the present seats, on a row that the program has dealt or on one that the user has typed.
    void deal(const RowPtr& row);
    void bring(const RowPtr& row);
    /// The row on the board again. A borrowed board stays borrowed.
    void rematch(Seats seats);
    void newDeal();
    void find(Curiosity curiosity);
    void paste(const QString& text, SeatChoice seats = {});
    void open(const QString& path, SeatChoice seats = {});
    JobChannel& job() { return job_; }
    bool busy() const { return job_.busy() || keeper_.openingJob().busy(); }

private:
    using Reader = std::function<Import(const ReadOptions&, const CancelToken&)>;

    void read(const Reader& reader, const ReadOptions& options, SeatChoice seats, const QString& path);
    void explain(const Refusal& refusal);
    Game withPresentSeats(History history) const;

    GameController& game_;
    GameKeeper& keeper_;
    Notices& notices_;
    std::function<void(const ReadOptions&)> readAgain_;
    JobChannel job_;
};

} // namespace ws
