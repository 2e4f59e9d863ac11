#include "formats/games/saved_game.h"

#include "formats/files.h"
#include "formats/games/game_fields.h"
#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"

namespace ws {
namespace {

using namespace fields;

constexpr QStringView formatName = u"winning-steps-game";

/// The row's text, from the game itself or from the file that it names.
QJsonValue rowTextIn(const QJsonObject& object, const QDir& folder)
{
    const QString name = object[u"rowFile"].toString();
    if (name.isEmpty())
        return object[u"row"];
    require(name == QFileInfo(name).fileName(), u"row");
    QFile file(folder.filePath(name));
    openForReading(file);
    return QString::fromUtf8(file.readAll());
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

} // namespace

QByteArray encodeGame(const Game& game)
{
    const History& history = game.history;
    QJsonArray moves;
    for (int entry = 1; entry < history.size(); ++entry)
        moves.append(
            QJsonArray{history[entry].parent, endName(history[entry].end), seatName(history[entry].playedBy)});

    QJsonObject object = header(formatName, savedGameVersion);
    object[u"row"] = rowText(history.row());
    object[u"moves"] = moves;
    putState(object, game);
    return lineOf(object);
}

Game decodeGame(const QByteArray& bytes, const QDir& folder, const CancelToken& token)
{
    const QJsonObject object = objectIn(bytes);
    versionIn(object, formatName, savedGameVersion);
    Game game{History(rowIn(rowTextIn(object, folder), token))};
    replayMoves(object[u"moves"], game.history, token);
    takeState(object, game);
    return game;
}

} // namespace ws
