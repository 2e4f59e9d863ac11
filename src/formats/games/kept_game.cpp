#include "formats/games/kept_game.h"

#include "coins/game/size_limits.h"
#include "formats/games/game_fields.h"
#include "formats/words/rules_text.h"

#include <QIODevice>

namespace ws {
namespace {

using namespace fields;

constexpr QStringView formatName = u"winning-steps-kept-game";
constexpr int formatVersion = 1;

QString wordsOf(std::span<const Amount> amounts)
{
    QStringList words;
    for (const Amount amount : amounts)
        words << QString::number(amount);
    return words.join(u' ');
}

std::vector<Amount> amountsIn(const QJsonValue& words)
{
    std::vector<Amount> amounts;
    Amount room = limits::magnitude;
    for (const QString& word : words.toString().split(u' ')) {
        bool isNumber = false;
        amounts.push_back(word.toLongLong(&isNumber));
        require(isNumber && amounts.back() > -room && amounts.back() < room, u"summary");
        room -= std::abs(amounts.back());
    }
    return amounts;
}

int numberIn(const QJsonValue& value, int highest)
{
    const int number = value.toInt(-1);
    require(number >= 0 && number <= highest, u"summary");
    return number;
}

QJsonObject summaryFields(const GameSummary& summary)
{
    QJsonObject object{{"coins", wordsOf(summary.firstCoins)},
                       {"count", summary.coinCount},
                       {"currency", static_cast<int>(summary.unit.currency)},
                       {"decimals", summary.unit.decimals},
                       {"rules", rulesName(summary.rules)},
                       {"moves", summary.moves},
                       {"variations", summary.variations},
                       {"totals", wordsOf(summary.totals.values)}};
    if (summary.outcome)
        object[u"outcome"] = static_cast<int>(*summary.outcome);
    return object;
}

GameSummary summaryIn(const QJsonObject& state)
{
    const QJsonObject object = state[u"summary"].toObject();
    const std::vector<Amount> totals = amountsIn(object[u"totals"]);
    require(totals.size() == 2, u"summary");
    GameSummary summary{
        .firstCoins = amountsIn(object[u"coins"]),
        .coinCount = numberIn(object[u"count"], limits::storedCoins),
        .unit = {static_cast<Currency>(numberIn(object[u"currency"], static_cast<int>(Currency::Euro))),
                 numberIn(object[u"decimals"], limits::decimals)},
        .rules = rulesIn(object),
        .seats = seatsIn(state),
        .moves = numberIn(object[u"moves"], limits::storedCoins),
        .variations = numberIn(object[u"variations"], std::numeric_limits<int>::max()),
        .totals = {{totals[0], totals[1]}},
        .outcome = std::nullopt,
        .file = state[u"file"].toString(),
        .puzzle = state[u"puzzle"].toString()};
    if (object.contains(u"outcome"))
        summary.outcome = static_cast<Outcome>(numberIn(object[u"outcome"], static_cast<int>(Outcome::Win)));
    return summary;
}

QByteArray stateLine(const KeptGame& kept)
{
    QJsonObject object{{"summary", summaryFields(GameSummary::of(kept))}};
    putState(object, kept.game);
    if (!kept.file.path.isEmpty()) {
        object[u"file"] = kept.file.path;
        object[u"fileModified"] = kept.file.modified.toMSecsSinceEpoch();
    }
    return lineOf(object);
}

QByteArray movesLine(const History& before, const History& history)
{
    const QJsonArray runs = runsOf(history, before);
    return runs.isEmpty() ? QByteArray() : lineOf({{"moves", runs}});
}

} // namespace

GameSummary GameSummary::of(const KeptGame& kept)
{
    constexpr int mostCoins = 12;
    const History& history = kept.game.history;
    const Row& row = history.row();
    const Position& end = history[history.tip()].position;
    const Position& position = end.over() ? end : history.position();
    const auto coins = row.coins({0, std::min(row.size(), mostCoins)});
    return {.firstCoins = {coins.begin(), coins.end()},
            .coinCount = row.size(),
            .unit = row.unit(),
            .rules = row.rules(),
            .seats = kept.game.seats,
            .moves = position.moves,
            .variations = history.variations(),
            .totals = position.totals,
            .outcome = end.over() ? std::optional(outcomeFor(Player::First, row, end.totals[Player::First]))
                                  : std::nullopt,
            .file = kept.file.path,
            .puzzle = QString::fromStdString(kept.game.billing.puzzle)};
}

QByteArray encodeRecord(const KeptGame& kept)
{
    const History& history = kept.game.history;
    QJsonObject opening = header(formatName, formatVersion);
    putRow(opening, history.row());
    return lineOf(opening) + movesLine(History(history.sharedRow()), history) + stateLine(kept);
}

QByteArray encodeChanges(const KeptGame& before, const KeptGame& kept)
{
    const QByteArray moves = movesLine(before.game.history, kept.game.history);
    const QByteArray state = stateLine(kept);
    return moves.isEmpty() && state == stateLine(before) ? QByteArray() : moves + state;
}

QByteArrayView intactPart(QByteArrayView record)
{
    return record.first(record.lastIndexOf('\n') + 1);
}

KeptGame decodeRecord(QByteArrayView record, const CancelToken& token)
{
    QByteArrayView rest = intactPart(record);
    const auto nextLine = [&rest] {
        const QByteArrayView line = rest.first(rest.indexOf('\n') + 1);
        rest = rest.sliced(line.size());
        return objectIn(line.toByteArray());
    };
    const QJsonObject opening = nextLine();
    versionIn(opening, formatName, formatVersion);
    KeptGame kept{{History(rowIn(opening[u"row"], rulesIn(opening), token))}};
    QJsonObject state;
    while (!rest.empty()) {
        token.check();
        if (const QJsonObject line = nextLine(); line.contains(u"moves"))
            playRuns(line[u"moves"], kept.game.history, token);
        else
            state = line;
    }
    takeState(state, kept.game);
    if (const QString path = state.value(u"file").toString(); !path.isEmpty())
        kept.file = {path, QDateTime::fromMSecsSinceEpoch(state.value(u"fileModified").toInteger())};
    return kept;
}

GameSummary readSummary(QIODevice& record)
{
    constexpr qint64 roomForState = 2048;
    record.seek(std::max<qint64>(0, record.size() - roomForState));
    const QByteArray tail = record.readAll();
    try {
        return summaryIn(objectIn(tail.sliced(tail.lastIndexOf('\n', -2) + 1)));
    } catch (const Refusal&) {
        record.seek(0);
        return GameSummary::of(decodeRecord(record.readAll()));
    }
}

} // namespace ws
