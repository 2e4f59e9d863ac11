#include "control/storage/my_games_model.h"

#include "control/learn/puzzles.h"
#include "formats/rows/row_reader.h"
#include "formats/words/amount_text.h"
#include "formats/words/rules_text.h"
#include "formats/words/seat_text.h"
#include "formats/words/value_style.h"
#include "formats/words/wording.h"

#include <QFileInfo>

namespace ws {
namespace {

QString everyCoinOf(const Row& row)
{
    return Wording::coinsInBrief(row, row.whole(), row.size());
}

} // namespace

MyGamesModel::MyGamesModel(GameKeeper& keeper) : keeper_(keeper), job_(keeper.worker())
{
    connect(&keeper, &GameKeeper::removed, this, &MyGamesModel::drop);
    connect(&keeper, &GameKeeper::statusChanged, this, &MyGamesModel::followStatus);
    connect(&job_, &JobChannel::refused, this, &MyGamesModel::refused);
    keeper.consult(
        job_, [](GameLibrary& library, const CancelToken&) { return library.list(); },
        [this](std::vector<ListedGame> games) {
            games_ = std::move(games);
            listed_ = true;
            emit totalChanged();
            fetchBatch();
        });
}

std::optional<int> MyGamesModel::total() const
{
    return listed_ ? std::optional(static_cast<int>(games_.size())) : std::nullopt;
}

MyGamesModel::Record MyGamesModel::record() const
{
    Record record;
    bool unbroken = true;
    for (const ListedGame& game : std::span(games_).first(arrived_)) {
        const std::optional<Player> you = game.summary ? loneHuman(game.summary->seats) : std::nullopt;
        if (!you || !game.summary->outcome)
            continue;
        const bool drawn = game.summary->outcome == Outcome::Draw;
        const bool won = !drawn && (game.summary->outcome == Outcome::Win) == (you == Player::First);
        record.wins += won ? 1 : 0;
        record.draws += drawn ? 1 : 0;
        record.losses += won || drawn ? 0 : 1;
        unbroken = unbroken && won;
        record.streak += unbroken ? 1 : 0;
    }
    return record;
}

QRegularExpression MyGamesModel::searchFor(const QString& typed)
{
    static const QRegularExpression punctuation(QStringLiteral(R"([,;\[\](){}])"));
    const QString words = QRegularExpression::escape(QString(typed).replace(punctuation, " ").simplified());
    try {
        const QString coins = QRegularExpression::escape(everyCoinOf(*readRow(typed)));
        return QRegularExpression(words + u'|' + coins, QRegularExpression::CaseInsensitiveOption);
    } catch (const Refusal&) {
        return QRegularExpression(words, QRegularExpression::CaseInsensitiveOption);
    }
}

QString MyGamesModel::coinsText(const ListedGame& game)
{
    if (!game.summary)
        return tr("This game can't be read");
    const Row first(game.summary->firstCoins, game.summary->unit);
    if (first.size() < game.summary->coinCount)
        return everyCoinOf(first) + u' ' + tr("… (%Ln coin(s))", nullptr, game.summary->coinCount);
    return everyCoinOf(first);
}

QString MyGamesModel::detailsText(const ListedGame& game)
{
    if (!game.summary)
        return {};
    const QString& puzzle = game.summary->puzzle;
    QStringList parts{rulesTitle(game.summary->rules),
                      puzzle.isEmpty() ? playersText(game.summary->seats) : Puzzles::title(puzzle)};
    if (game.summary->variations > 0)
        parts << tr("%Ln variation(s)", nullptr, game.summary->variations);
    if (!game.summary->file.isEmpty())
        parts << QFileInfo(game.summary->file).fileName();
    if (game.inHand)
        parts << tr("Open now");
    return parts.join(u" · ");
}

QString MyGamesModel::playersText(const Seats& seats)
{
    if (seats[Player::First].human() && seats[Player::Second].human())
        return tr("Two players");
    if (seats[Player::First].human())
        return tr("You against %1").arg(seatTitle(seats[Player::Second]));
    if (seats[Player::Second].human())
        return tr("%1 against you").arg(seatTitle(seats[Player::First]));
    return tr("%1 against %2").arg(seatTitle(seats[Player::First]), seatTitle(seats[Player::Second]));
}

QString MyGamesModel::standingText(const ListedGame& game)
{
    if (!game.summary)
        return {};
    const GameSummary& summary = *game.summary;
    const std::optional<Player> you = loneHuman(summary.seats);
    const auto total = [&](Player player) { return amountText(summary.totals[player], summary.unit); };
    if (!summary.outcome) {
        const Player mover = bothPlayers[summary.moves % 2];
        const QString name = you ? seatTitle(summary.seats[mover]) : ValueStyle().name(mover);
        const QString turn = mover == you ? tr("Your turn") : tr("%1's turn").arg(name);
        return summary.moves == 0 ? tr("%1, at the start").arg(turn)
                                  : tr("%1, after %Ln move(s)", nullptr, summary.moves).arg(turn);
    }
    if (summary.outcome == Outcome::Draw)
        return tr("A draw, %1 each").arg(total(Player::First));
    const Player winner = summary.outcome == Outcome::Win ? Player::First : Player::Second;
    if (!you)
        return tr("%1 won, %2 to %3").arg(ValueStyle().name(winner), total(winner), total(other(winner)));
    return (winner == you ? tr("You won, %1 to %2") : tr("You lost, %1 to %2"))
        .arg(total(*you), total(other(*you)));
}

QString MyGamesModel::dateText(const ListedGame& game)
{
    if (game.unsaved)
        return tr("Not kept yet");
    const QDateTime local = game.date.toLocalTime();
    const qint64 daysAgo = local.date().daysTo(QDate::currentDate());
    if (daysAgo != 0 && daysAgo != 1)
        return QLocale().toString(local.date(), u"d MMM yyyy");
    return (daysAgo == 0 ? tr("Today, %1") : tr("Yesterday, %1")).arg(QLocale().toString(local.time(), u"HH:mm"));
}

int MyGamesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : arrived_;
}

QVariant MyGamesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::UserRole))
        return {};
    const ListedGame& game = games_[index.row()];
    if (role == Qt::UserRole)
        return QVariant::fromValue(game);
    QStringList parts{coinsText(game), detailsText(game), standingText(game), dateText(game)};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

void MyGamesModel::followStatus()
{
    for (int row = 0; row < arrived_ && keeper_.status().unsaved == 0; ++row) {
        if (std::exchange(games_[row].unsaved, false))
            emit dataChanged(index(row), index(row));
    }
}

void MyGamesModel::fetchBatch()
{
    // Each batch has the view lay out all its rows again, so they grow.
    const int size = std::min(std::clamp(arrived_, 40, 1000), static_cast<int>(games_.size()) - arrived_);
    if (size == 0)
        return;
    const auto wanted = std::span(games_).subspan(arrived_, size);
    keeper_.consult(
        job_,
        [batch = std::vector(wanted.begin(), wanted.end())](GameLibrary& library, const CancelToken& token) {
            std::vector<ListedGame> read = batch;
            for (ListedGame& game : read) {
                token.check();
                game.summary = library.summaryOf(game.name);
            }
            return read;
        },
        [this, size](std::vector<ListedGame> batch) {
            beginInsertRows({}, arrived_, arrived_ + size - 1);
            std::ranges::move(batch, games_.begin() + arrived_);
            arrived_ += size;
            endInsertRows();
            emit totalChanged();
            fetchBatch();
        });
}

void MyGamesModel::drop(const QString& name)
{
    const auto row = static_cast<int>(std::ranges::find(games_, name, &ListedGame::name) - games_.begin());
    if (row >= arrived_)
        return;
    beginRemoveRows({}, row, row);
    games_.erase(games_.begin() + row);
    --arrived_;
    endRemoveRows();
    emit totalChanged();
}

} // namespace ws
