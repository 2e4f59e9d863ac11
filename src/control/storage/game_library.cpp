#include "control/storage/game_library.h"

#include "control/storage/window_folders.h"
#include "formats/files.h"
#include "formats/games/game_import.h"

#include <QDirIterator>

namespace ws {
namespace {

// The first names the record of the game last used, or else the second, which holds an untouched deal.
const QLatin1String lastUsedFile("last-used.txt");
const QLatin1String dealFile("last-deal.wsteps");

bool heldElsewhere(GameRecord& record)
{
    try {
        return !record.claim();
    } catch (const Refusal&) {
        return false; // Nothing can be written, so no window can spoil another's game.
    }
}

bool sameDeal(const Game& one, const Game& other)
{
    return one.history.sharedRow() == other.history.sharedRow() && one.seats == other.seats &&
           one.options == other.options && one.billing == other.billing;
}

bool sameMoves(const History& one, const History& other)
{
    if (one.size() != other.size() || one.row() != other.row())
        return false;
    for (int entry = 1; entry < one.size(); ++entry) {
        if (one[entry].parent != other[entry].parent || one[entry].position != other[entry].position)
            return false;
    }
    return true;
}

} // namespace

GameLibrary::GameLibrary(const QDir& root) : root_(root), folder_(root.filePath("games")) {}

std::optional<RecordedGame> GameLibrary::resume(QStringList& warnings)
{
    adoptWindowFolders(warnings);
    try {
        const QString name = lastUsed();
        if (name == dealFile) {
            writtenDeal_ = importFile(root_.filePath(dealFile)).game;
            return RecordedGame{nullptr, {*writtenDeal_}};
        }
        if (QFileInfo::exists(GameRecord(folder_, name).path())) {
            if (auto game = openIfFree(name))
                return game;
        }
        for (const ListedGame& listed : list()) {
            if (auto game = openIfFree(listed.name))
                return game;
        }
    } catch (...) {
        warnings << tr("Your last game could not be resumed. %1").arg(messageOf(std::current_exception()));
    }
    return std::nullopt;
}

bool GameLibrary::isInHand(const QString& name) const
{
    return inHand_ && inHand_->record && inHand_->record->name() == name;
}

std::optional<RecordedGame> GameLibrary::openIfFree(const QString& name)
{
    RecordedGame game = open(name);
    return heldElsewhere(*game.record) ? std::nullopt : std::optional(std::move(game));
}

void GameLibrary::adoptWindowFolders(QStringList& warnings)
{
    for (WindowFolder& old : readWindowFolders(root_, warnings)) {
        const auto record = std::make_shared<GameRecord>(folder_, old.name);
        if (const QFileInfo adopted(record->path()); adopted.exists() && adopted.lastModified() >= old.modified)
            removeWindowFolder(root_, old.name);
        else
            waiting_.emplace(record, Waiting{{record, {std::move(old.game)}}, old.modified, old.name, false});
    }
}

GameLibrary::Status GameLibrary::keep(const RecordedGame& game)
{
    if (game.record && game.record->removed()) // The window has yet to hear of that.
        return keep({nullptr, game.kept});
    if (inHand_ && inHand_->record && inHand_->record != game.record && !waiting_.contains(inHand_->record))
        inHand_->record->release();
    inHand_ = game;
    if (game.record)
        enqueue(game);

    Status status;
    const auto attempt = [&status](const auto& action) {
        try {
            action();
            return true;
        } catch (...) {
            status.problem = messageOf(std::current_exception());
            return false;
        }
    };
    std::erase_if(waiting_, [&](const auto& entry) {
        const Waiting& waiting = entry.second;
        const bool safe = attempt([&] { write(waiting); }) || waiting.game.record->holds(waiting.game.kept);
        status.unsaved += !safe && waiting.unsaved ? 1 : 0;
        if (safe && waiting.game.record != game.record)
            waiting.game.record->release();
        return safe;
    });
    if (status.problem.isEmpty())
        attempt([&] { noteLastUsed(game); });
    if (GameRecord* record = game.record.get(); record && status.problem.isEmpty())
        status.shared = heldElsewhere(*record);
    return status;
}

void GameLibrary::enqueue(const RecordedGame& game)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    Waiting& waiting = waiting_.try_emplace(game.record, Waiting{game, now}).first->second;
    if (!encodeChanges(waiting.game.kept, game.kept).isEmpty())
        waiting = {game, now, waiting.windowFolder};
}

void GameLibrary::write(const Waiting& waiting)
{
    GameRecord& record = *waiting.game.record;
    record.write(waiting.game.kept);
    if (waiting.windowFolder.isEmpty())
        return;
    record.setDate(waiting.date);
    removeWindowFolder(root_, waiting.windowFolder);
}

void GameLibrary::noteLastUsed(const RecordedGame& game)
{
    root_.mkpath(QStringLiteral("."));
    const QString name = game.record ? game.record->name() : dealFile;
    const bool noted = name == lastUsed();
    if (const Game& deal = game.kept.game;
        !game.record && !(noted && writtenDeal_ && sameDeal(*writtenDeal_, deal))) {
        writeFile(root_.filePath(dealFile),
                  encodeGame({History(deal.history.sharedRow()), deal.seats, deal.options, deal.billing}));
        writtenDeal_ = deal;
    }
    if (!noted)
        writeFile(root_.filePath(lastUsedFile), name.toUtf8());
}

QString GameLibrary::lastUsed() const
{
    QFile file(root_.filePath(lastUsedFile));
    return file.open(QIODevice::ReadOnly) ? QFileInfo(QString::fromUtf8(file.read(100))).fileName() : QString();
}

std::optional<RecordedGame> GameLibrary::findTwin(const KeptGame& kept, const CancelToken& token)
{
    const GameSummary summary = GameSummary::of(kept);
    for (const ListedGame& listed : recent()) {
        if (summaryOf(listed.name) != summary)
            continue;
        try {
            RecordedGame twin = open(listed.name, token);
            if (sameMoves(twin.kept.game.history, kept.game.history))
                return twin;
        } catch (const Refusal&) {
            continue; // A damaged record is nobody's twin.
        }
    }
    return std::nullopt;
}

std::optional<RecordedGame> GameLibrary::findAttempt(const QString& puzzle, const CancelToken& token)
{
    for (const ListedGame& listed : recent()) {
        if (const std::optional<GameSummary> summary = summaryOf(listed.name); summary && summary->puzzle == puzzle)
            return summary->outcome ? std::nullopt : std::optional(open(listed.name, token));
    }
    return std::nullopt;
}

std::vector<ListedGame> GameLibrary::recent() const
{
    constexpr std::size_t mostSearched = 100;
    std::vector<ListedGame> games = list();
    games.resize(std::min(games.size(), mostSearched));
    return games;
}

RecordedGame GameLibrary::open(const QString& name, const CancelToken& token)
{
    if (isInHand(name))
        return *inHand_;
    if (const Waiting* waiting = findWaiting(name))
        return waiting->game;
    const auto record = std::make_shared<GameRecord>(folder_, name);
    return {record, record->read(token)};
}

void GameLibrary::remove(const QString& name)
{
    const bool inHand = isInHand(name);
    RecordPtr record = inHand ? inHand_->record : std::make_shared<GameRecord>(folder_, name);
    if (const Waiting* waiting = findWaiting(name))
        record = waiting->game.record;
    if (heldElsewhere(*record))
        throw Refusal(tr("That game is open in another window, so it was not deleted."));
    record->remove();
    removeWindowFolder(root_, name);
    waiting_.erase(record);
    if (inHand)
        inHand_.reset();
}

std::vector<ListedGame> GameLibrary::list() const
{
    std::vector<std::pair<qint64, ListedGame>> dated;
    dated.reserve(waiting_.size());
    for (const auto& [record, waiting] : waiting_)
        dated.push_back({waiting.date.toMSecsSinceEpoch(),
                         {.name = record->name(), .date = waiting.date, .unsaved = waiting.unsaved}});
    for (QDirIterator files(folder_.path(), QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = file.completeBaseName();
        if (file.fileName().endsWith(GameRecord::suffix) && findWaiting(name) == nullptr) {
            const QDateTime date = file.lastModified();
            dated.push_back({date.toMSecsSinceEpoch(), {name, date}});
        }
    }
    std::ranges::sort(dated, std::greater(), &std::pair<qint64, ListedGame>::first);

    std::vector<ListedGame> games;
    for (auto& [time, game] : dated) {
        game.inHand = isInHand(game.name);
        games.push_back(std::move(game));
    }
    return games;
}

std::optional<GameSummary> GameLibrary::summaryOf(const QString& name) const
{
    if (const Waiting* waiting = findWaiting(name))
        return GameSummary::of(waiting->game.kept);
    try {
        QFile file(GameRecord(folder_, name).path());
        openForReading(file);
        return readSummary(file);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

const GameLibrary::Waiting* GameLibrary::findWaiting(const QString& name) const
{
    const auto found =
        std::ranges::find_if(waiting_, [&](const auto& entry) { return entry.first->name() == name; });
    return found == waiting_.end() ? nullptr : &found->second;
}

} // namespace ws
