#include "control/storage/game_keeper.h"

#include "coins/dealing/examples.h"

#include <QStandardPaths>

namespace ws {
namespace {

using namespace std::chrono_literals;

constexpr auto saveDelay = 200ms;
constexpr auto retryDelay = 2s;

} // namespace

GameKeeper::GameKeeper(GameController& game, Notices& notices)
    : game_(game), notices_(notices), library_(std::make_shared<GameLibrary>(
                                          QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)))
{
    QStringList warnings;
    if (std::optional<RecordedGame> last = library_->resume(warnings)) {
        record_ = last->record;
        file_ = last->kept.file;
        game.start(std::move(last->kept.game));
    }
    if (!warnings.isEmpty())
        notices.warn(warnings.join(u' '));

    delay_.setSingleShot(true);
    delay_.callOnTimeout(this, [this] {
        if (savesUnderWay_ > 0) // Saves must not pile up behind a slow disk.
            delay_.start();
        else
            save();
    });
    connect(&game, &GameController::changed, this, &GameKeeper::saveSoon);
    connect(&game, &GameController::billingChanged, this, &GameKeeper::saveSoon);
    connect(&game, &GameController::replaced, &opening_, &JobChannel::cancel);
    connect(&game, &GameController::personMoved, this, [this] {
        if (game_.borrower() == GameController::Borrower::Replay)
            deal(game_.game());
        if (!game_.borrower())
            keepFromNowOn();
    });
    connect(&opening_, &JobChannel::refused, &notices, &Notices::refuse);
    saveSoon();
}

GameKeeper::~GameKeeper()
{
    if (changed_)
        save();
}

void GameKeeper::deal(Game game)
{
    takeUp({nullptr, {std::move(game)}});
}

void GameKeeper::bring(const KeptGame& brought, const std::function<void()>& started)
{
    consult(
        opening_,
        [brought](GameLibrary& library, const CancelToken& token) { return library.findTwin(brought, token); },
        [this, brought, started](const std::optional<RecordedGame>& twin) {
            if (twin && twin->record == record_ && !settled()) // It has been played on since it was compared.
                takeUp({library_->newRecord(), brought});
            else
                takeUp({twin ? twin->record : library_->newRecord(), brought});
            if (started)
                started();
        });
}

void GameKeeper::open(const QString& name)
{
    consult(
        opening_, [name](GameLibrary& library, const CancelToken& token) { return library.open(name, token); },
        [this](RecordedGame opened) { reopen(std::move(opened)); });
}

void GameKeeper::attempt(const Game& puzzle)
{
    consult(
        opening_,
        [name = QString::fromStdString(puzzle.billing.puzzle)](GameLibrary& library, const CancelToken& token) {
            return library.findAttempt(name, token);
        },
        [this, puzzle](std::optional<RecordedGame> begun) {
            if (begun)
                reopen(std::move(*begun));
            else
                deal(puzzle);
        });
}

void GameKeeper::reopen(RecordedGame opened)
{
    if (opened.record == record_) // What is in hand may be newer than what was read.
        game_.start(game_.ownGame());
    else
        takeUp(std::move(opened));
}

void GameKeeper::goBack()
{
    if (game_.borrower()) {
        game_.giveBack();
    } else if (previous_ && !previous_->record) {
        takeUp(*previous_);
    } else if (previous_) {
        // Read again, because another window may have played on in it.
        consult(
            opening_,
            [record = previous_->record](GameLibrary& library, const CancelToken& token) {
                return library.open(record->name(), token);
            },
            [this](RecordedGame opened) { takeUp(std::move(opened)); });
    }
}

void GameKeeper::remove(const QString& name)
{
    if (changed_)
        save();
    const RecordPtr previous = previous_ ? previous_->record : nullptr;
    worker_->submit(
        {},
        [library = library_, name, known = std::array{record_, previous}](const CancelToken&) {
            library->remove(name);
            const auto* found =
                std::ranges::find_if(known, [&](const RecordPtr& one) { return one && one->name() == name; });
            return found == known.end() ? nullptr : *found;
        },
        [this, name](const RecordPtr& gone) {
            if (gone && gone == record_) {
                record_.reset();
                const std::optional<RecordedGame> before = previous_;
                deal({History(examples().front().row)});
                previous_ = before;
                goBack();
            } else if (gone && previous_ && gone == previous_->record) {
                previous_.reset();
            }
            saveSoon();
            emit removed(name);
        },
        [this](const std::exception_ptr& failure) { notices_.refuse(Refusal(messageOf(failure))); });
}

void GameKeeper::setFile(const FileLink& file)
{
    file_ = file;
    keepFromNowOn();
    emit fileChanged();
}

void GameKeeper::warn()
{
    notices_.warn(tr("Your games aren't being kept. %1").arg(status_.problem));
}

void GameKeeper::finish()
{
    opening_.cancel();
    save();
    worker_->finishJobs();
}

void GameKeeper::takeUp(RecordedGame next)
{
    if (changed_ && record_)
        save();
    // A run of untouched deals doesn't push out the game that was played before them.
    const bool sameRecord = record_ && record_ == next.record;
    const bool pushesOutKept = !record_ && previous_ && previous_->record && !next.record;
    if (!sameRecord && !pushesOutKept)
        previous_ = inHand();
    record_ = next.record;
    file_ = next.kept.file;
    ++gameNumber_;
    game_.start(std::move(next.kept.game));
    if (record_)
        save();
    emit fileChanged();
}

void GameKeeper::keepFromNowOn()
{
    if (!record_)
        record_ = library_->newRecord();
    saveSoon();
}

void GameKeeper::saveSoon()
{
    if (!std::exchange(changed_, true)) // The delay is not restarted, so a fast game is saved while it runs.
        delay_.start(saveDelay);
}

void GameKeeper::save()
{
    delay_.stop();
    changed_ = false;
    ++savesUnderWay_;
    worker_->submit(
        {}, [library = library_, game = inHand()](const CancelToken&) { return library->keep(game); },
        [this](const GameLibrary::Status& status) { report(status); },
        [this](const std::exception_ptr& failure) { report({.problem = messageOf(failure), .unsaved = 1}); });
}

void GameKeeper::report(const GameLibrary::Status& status)
{
    --savesUnderWay_;
    const GameLibrary::Status before = std::exchange(status_, status);
    const bool failing = !status.problem.isEmpty();
    if (failing && !changed_)
        delay_.start(retryDelay);
    if (failing && before.problem.isEmpty())
        warn();
    if (!failing && !before.problem.isEmpty())
        notices_.relieve(tr("Your games are being kept again."));
    if (status.shared && !before.shared)
        notices_.tell(
            tr("This game is also open in another window. If you move here, it is kept as a second game."));
    emit statusChanged();
}

} // namespace ws
