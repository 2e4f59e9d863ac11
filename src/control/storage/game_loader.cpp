#include "control/storage/game_loader.h"

#include "coins/dealing/deal.h"
#include "control/fresh_seed.h"
#include "control/learn/puzzles.h"
#include "control/storage/game_saver.h"
#include "formats/words/rules_text.h"
#include "formats/words/wording.h"

#include <QDateTime>
#include <QFileInfo>

namespace ws {

GameLoader::GameLoader(GameController& game, GameKeeper& keeper, Notices& notices)
    : game_(game), keeper_(keeper), notices_(notices)
{
    connect(&job_, &JobChannel::refused, this, &GameLoader::explain);
    connect(&game, &GameController::replaced, &job_, &JobChannel::cancel);
}

void GameLoader::deal(const RowPtr& row)
{
    keeper_.deal(withPresentSeats(History(row)));
}

void GameLoader::start(const WishedGame& wished, bool brought)
{
    Game game = wished.game;
    game.options.greedyTie = game_.ownGame().options.greedyTie;
    const auto remark = [this, text = wished.remark] {
        if (!text.isEmpty())
            notices_.tell(text);
    };
    if (brought)
        return keeper_.bring({game}, remark);
    keeper_.deal(game);
    remark();
}

void GameLoader::startExample(const Example& example)
{
    deal(example.row);
    const auto translated = [](const char* text) { return QCoreApplication::translate("Example", text); };
    notices_.tell(tr("%1: %2").arg(translated(example.title).remove(u'&'), translated(example.point)));
}

void GameLoader::startPuzzle(const QString& name)
{
    job_.run([name](const CancelToken& token) { return Puzzles::gameOf(name, token); },
             [this](const Game& game) { keeper_.attempt(game); });
}

void GameLoader::rematch(Seats seats)
{
    Game again{History(game_.history().sharedRow()), seats, game_.game().options};
    // A grade and a puzzle belong to one seat.
    const Billing& billing = game_.game().billing;
    again.billing = seats == game_.game().seats ? billing : Billing{.dealt = billing.dealt};
    again.billing.aided = false;
    if (const auto borrower = game_.borrower())
        game_.borrow(std::move(again), *borrower);
    else
        keeper_.deal(std::move(again));
}

void GameLoader::changeRules(Rules rules)
{
    job_.run(
        [row = game_.history().sharedRow(), rules](const CancelToken&) {
            requireFits(rules, row->size());
            return withRules(row, rules);
        },
        [this](const RowPtr& row) { deal(row); });
}

void GameLoader::newDeal()
{
    const Game& own = game_.ownGame();
    if (!own.billing.puzzle.empty())
        return startPuzzle(Puzzles::nameAfter(QString::fromStdString(own.billing.puzzle)));
    DealWish wish = DealPreferences::load().wish;
    wish.rules = own.history.row().rules();
    wish.seat = loneHuman(own.seats).value_or(Player::First);
    wish.coins.count = std::min(wish.coins.count, wish.rules.info().mostCoins);
    wish.coins.seed = freshSeed();
    job_.run(
        [wish, seats = own.seats](const CancelToken& token) {
            WishedGame wished = WishedGame::deal(wish, seats, token);
            // An opponent that can't play this row gives way to one that can.
            for (const Player player : bothPlayers) {
                const History& history = wished.game.history;
                if (!seats[player].canPlay(history.row(), player, history.position()))
                    wished.game.seats[player] = Seat::of(strategies::perfect);
            }
            return wished;
        },
        [this](const WishedGame& wished) { start(wished, false); });
}

void GameLoader::shuffle()
{
    job_.run([row = game_.history().sharedRow()](const CancelToken&) { return shuffled(*row, freshSeed()); },
             [this](const RowPtr& row) {
                 Game game = withPresentSeats(History(row));
                 game.billing.dealt = game_.game().billing.dealt;
                 keeper_.deal(game);
             });
}

void GameLoader::find(Curiosity curiosity)
{
    job_.run(
        [curiosity](const CancelToken& token) { return findExample(curiosity, freshSeed(), token); },
        [this, curiosity](const RowPtr& row) {
            const std::array remarks{
                tr("The first player can win this row, but loses to best play by always taking the larger end."),
                tr("Collecting every other coin wins this row for the first player, but best play gets more."),
                tr("With best play, the second player wins this row."),
                tr("The smaller end is the only best first move on this row.")};
            deal(row);
            notices_.tell(remarks[static_cast<int>(curiosity)]);
        });
}

void GameLoader::paste(const QString& text, const Choices& choices)
{
    read([text](const ReadOptions& options, const CancelToken& token) { return importText(text, options, token); },
         {.rules = rulesFor(choices)}, choices, {});
}

void GameLoader::open(const QString& path, const Choices& choices)
{
    read([path](const ReadOptions& options, const CancelToken& token) { return importFile(path, options, token); },
         {.rules = rulesFor(choices)}, choices, QFileInfo(path).absoluteFilePath());
}

void GameLoader::read(const Reader& reader, const ReadOptions& options, const Choices& choices, const QString& path)
{
    readAgain_ = [=, this](const ReadOptions& answered) { read(reader, answered, choices, path); };
    job_.run(
        [=](const CancelToken& token) {
            const QDateTime modified = QFileInfo(path).lastModified();
            Import import = reader(options, token);
            if (choices.rules)
                requireSameRules(import.game.history.row().rules(), *choices.rules);
            return std::pair(std::move(import), modified);
        },
        [=, this](std::pair<Import, QDateTime> result) {
            auto [import, modified] = std::move(result);
            readAgain_ = {};
            Game game = import.saved ? std::move(import.game) : withPresentSeats(std::move(import.game.history));
            for (const Player player : bothPlayers)
                game.seats[player] = choices.seats[player].value_or(game.seats[player]);
            const bool hasFile = import.saved && !path.isEmpty();
            if (hasFile)
                GameSaver::addRecentFile(path);
            keeper_.bring(
                {std::move(game), hasFile ? FileLink{path, modified} : FileLink{}},
                [this, remarks = import.remarks] { notices_.tell(Wording::reading(game_.row(), remarks)); });
        });
}

void GameLoader::explain(const Refusal& refusal)
{
    Notice notice{refusal.message(), Notice::Kind::Refusal};
    if (const auto* question = dynamic_cast<const AmbiguousRow*>(&refusal)) {
        for (const auto& [label, options] : question->readings())
            notice.choices.push_back({label, [again = readAgain_, options = options] { again(options); }});
    }
    emit notices_.posted(notice);
}

Rules GameLoader::rulesFor(const Choices& choices) const
{
    const Game& present = game_.ownGame();
    const bool usual =
        choices.usualRules || !present.billing.puzzle.empty(); // The user didn't choose a puzzle's rules.
    return choices.rules.value_or(usual ? Rules() : present.history.row().rules());
}

Seats GameLoader::presentSeats() const
{
    return game_.ownGame().billing.puzzle.empty() ? game_.ownGame().seats : Game::usualSeats();
}

Game GameLoader::withPresentSeats(History history) const
{
    const Game& present = game_.ownGame();
    return {std::move(history), presentSeats(), {present.options.greedyTie, freshSeed()}};
}

} // namespace ws
