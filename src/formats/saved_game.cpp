#include "formats/saved_game.h"

#include "formats/amount_text.h"
#include "formats/files.h"
#include "formats/line_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ws {
namespace {

constexpr QStringView formatName = u"winning-steps-game";

struct SavedGame {
    Q_DECLARE_TR_FUNCTIONS(SavedGame)
};

void require(bool valid, QStringView field)
{
    if (!valid)
        throw Refusal(
            SavedGame::tr("The saved game is damaged: its %1 field is missing or wrong.").arg(quoted(field)));
}

template <class Value>
Value required(std::optional<Value> value, QStringView field)
{
    require(value.has_value(), field);
    return *value;
}

Seat seatIn(const QJsonValue& value, QStringView field)
{
    return required(Seat::named(value.toString().toStdString()), field);
}

int entryIn(const QJsonValue& value, const History& history, QStringView field)
{
    const int entry = value.toInt(-1);
    require(entry >= 0 && entry < history.size(), field);
    return entry;
}

RowPtr rowIn(const QJsonObject& object, const QDir& folder, const CancelToken& token)
{
    const ReadOptions options{.decimal = DecimalMark::Point};
    const QString name = object[u"rowFile"].toString();
    require(name.isEmpty() ? object[u"row"].isString() : name == QFileInfo(name).fileName(), u"row");
    try {
        if (name.isEmpty())
            return readRow(object[u"row"].toString(), options, token).row;
        QFile file(folder.filePath(name));
        openForReading(file);
        return readRow(file, options, token).row;
    } catch (const Refusal& refusal) {
        throw Refusal(SavedGame::tr("The saved game's row is damaged. %1").arg(refusal.message()));
    }
}

void replayMoves(const QJsonValue& moves, History& history, const CancelToken& token)
{
    require(moves.isArray(), u"moves");
    for (const QJsonValueRef value : moves.toArray()) {
        token.check();
        const QJsonArray move = value.toArray();
        history.goTo(entryIn(move.at(0), history, u"moves"));
        require(!history.position().over(), u"moves");
        const int expected = history.size();
        history.play(required(endNamed(move.at(1).toString()), u"moves"), seatIn(move.at(2), u"moves"));
        require(history.current() == expected, u"moves");
    }
}

QJsonObject documentIn(const QByteArray& bytes)
{
    QJsonParseError error{};
    QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw Refusal(SavedGame::tr("The saved game is damaged or cut off (%1).").arg(error.errorString()));
    if (object[u"format"].toString() != formatName)
        throw Refusal(SavedGame::tr("This is not a game saved by Winning Steps."));
    const int version = object[u"version"].toInt();
    require(version >= 1, u"version");
    if (version > savedGameVersion)
        throw Refusal(
            SavedGame::tr(
                "This game was saved by a newer Winning Steps, in format version %1. Please update to open it.")
                .arg(version));
    return object;
}

} // namespace

QByteArray encodeGame(const Game& game, const QString& rowFile)
{
    const History& history = game.history;
    const auto name = [](Seat seat) { return QString::fromStdString(seat.name()); };
    QJsonArray moves;
    for (int entry = 1; entry < history.size(); ++entry)
        moves.append(QJsonArray{history[entry].parent, endName(history[entry].end), name(history[entry].playedBy)});

    QJsonObject object;
    object[u"format"] = formatName.toString();
    object[u"version"] = savedGameVersion;
    if (rowFile.isEmpty())
        object[u"row"] = rowText(history.row());
    else
        object[u"rowFile"] = rowFile;
    object[u"first"] = name(game.seats[Player::First]);
    object[u"second"] = name(game.seats[Player::Second]);
    object[u"greedyTies"] = endName(game.options.greedyTie);
    object[u"seed"] = QString::number(game.options.seed);
    object[u"moves"] = moves;
    object[u"current"] = history.current();
    object[u"tip"] = history.tip();
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

Game decodeGame(const QByteArray& bytes, const QDir& folder, const CancelToken& token)
{
    const QJsonObject object = documentIn(bytes);
    Game game{History(rowIn(object, folder, token))};
    game.seats = {{seatIn(object[u"first"], u"first"), seatIn(object[u"second"], u"second")}};
    game.options.greedyTie = required(endNamed(object[u"greedyTies"].toString()), u"greedyTies");
    bool isNumber = false;
    game.options.seed = object[u"seed"].toString().toULongLong(&isNumber);
    require(isNumber, u"seed");
    replayMoves(object[u"moves"], game.history, token);
    game.history.goTo(entryIn(object[u"tip"], game.history, u"tip"));
    game.history.goTo(entryIn(object[u"current"], game.history, u"current"));
    return game;
}

} // namespace ws
