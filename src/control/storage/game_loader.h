#pragma once

#include "coins/row_search.h"
#include "control/workspace.h"
#include "formats/game_import.h"

namespace ws {

/// Starts games from wherever they come: a shuffle, a search, pasted text or a file. The work is done in the
/// background, and a refusal leaves the game in hand as it was.
class GameLoader : public QObject {
    Q_OBJECT

public:
    /// The seats that replace those of the game being loaded.
    using SeatChoice = Each<Player, std::optional<Seat>>;

    explicit GameLoader(Workspace& workspace);

    /// A new game on this row, with the present seats.
    void start(const RowPtr& row);
    void newDeal();
    void find(Curiosity curiosity);
    void paste(const QString& text, SeatChoice seats = {});
    void open(const QString& path, SeatChoice seats = {});
    JobChannel& job() { return job_; }

signals:
    /// The game now in hand came from this saved game, as it was at that time.
    void opened(const QString& path, const QDateTime& modified);

private:
    using Reader = std::function<Import(const ReadOptions&, const CancelToken&)>;

    void read(const Reader& reader, const ReadOptions& options, SeatChoice seats, const QString& path);
    void explain(const Refusal& refusal);
    Game withPresentSeats(History history) const;

    Workspace& workspace_;
    std::function<void(const ReadOptions&)> readAgain_;
    JobChannel job_;
};

} // namespace ws
