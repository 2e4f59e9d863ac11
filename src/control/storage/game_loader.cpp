#include "control/storage/game_loader.h"

#include "coins/deal.h"
#include "control/fresh_seed.h"
#include "control/game/wording.h"

#include <QDateTime>
#include <QFileInfo>

namespace ws {

GameLoader::GameLoader(Workspace& workspace) : workspace_(workspace)
{
    connect(&job_, &JobChannel::refused, this, &GameLoader::explain);
    connect(&workspace.game, &GameController::replaced, &job_, &JobChannel::cancel);
}

void GameLoader::start(const RowPtr& row)
{
    workspace_.game.start(withPresentSeats(History(row)));
}

void GameLoader::newDeal()
{
    job_.run([row = workspace_.game.history().sharedRow()](Job&) { return shuffled(*row, freshSeed()); },
             [this](const RowPtr& row) { start(row); });
}

void GameLoader::find(Curiosity curiosity)
{
    job_.run([curiosity](Job& job) { return findExample(curiosity, freshSeed(), job.token()); },
             [this, curiosity](const RowPtr& row) {
                 const std::array remarks{
                     tr("Player 1 can win this row, but loses to best play by always taking the larger end."),
                     tr("Collecting every other coin wins this row for Player 1, but best play gets more."),
                     tr("With best play, Player 2 wins this row."),
                     tr("The smaller end is Player 1's only best move on this row.")};
                 start(row);
                 workspace_.notices.tell(remarks[static_cast<int>(curiosity)]);
             });
}

void GameLoader::paste(const QString& text, SeatChoice seats)
{
    read([text](const ReadOptions& options, const CancelToken& token) { return importText(text, options, token); },
         {}, seats, {});
}

void GameLoader::open(const QString& path, SeatChoice seats)
{
    read([path](const ReadOptions& options, const CancelToken& token) { return importFile(path, options, token); },
         {}, seats, QFileInfo(path).absoluteFilePath());
}

void GameLoader::read(const Reader& reader, const ReadOptions& options, SeatChoice seats, const QString& path)
{
    readAgain_ = [=, this](const ReadOptions& answered) { read(reader, answered, seats, path); };
    job_.run(
        [=](Job& job) {
            const QDateTime modified = QFileInfo(path).lastModified();
            return std::pair(reader(options, job.token()), modified);
        },
        [=, this](std::pair<Import, QDateTime> result) {
            auto [import, modified] = std::move(result);
            readAgain_ = {};
            Game game = import.saved ? std::move(import.game) : withPresentSeats(std::move(import.game.history));
            for (const Player player : bothPlayers)
                game.seats[player] = seats[player].value_or(game.seats[player]);
            workspace_.game.start(std::move(game));
            workspace_.notices.tell(Wording::reading(workspace_.game.row(), import.heading));
            if (import.saved)
                emit opened(path, modified);
        });
}

void GameLoader::explain(const Refusal& refusal)
{
    Notice notice{refusal.message(), Notice::Kind::Refusal};
    if (const auto* question = dynamic_cast<const AmbiguousRow*>(&refusal)) {
        for (const auto& [label, options] : question->readings())
            notice.choices.push_back({label, [again = readAgain_, options = options] { again(options); }});
    }
    emit workspace_.notices.posted(notice);
}

Game GameLoader::withPresentSeats(History history) const
{
    const Game& present = workspace_.game.ownGame();
    return {std::move(history), present.seats, {present.options.greedyTie, freshSeed()}};
}

} // namespace ws
