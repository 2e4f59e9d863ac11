#include "formats/games/saved_game.h"

#include "formats/files.h"
#include "formats/games/game_fields.h"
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

/// Version 1 has only the classic game, and one `[parent, end, seat]` for each move.
void playSingleMoves(const QJsonValue& moves, History& history, const CancelToken& token)
{
    require(moves.isArray(), u"moves");
    for (const QJsonValueRef value : moves.toArray()) {
        token.check();
        const QJsonArray move = value.toArray();
        history.goTo(entryIn(move.at(0), history, u"moves"));
        require(!history.position().over(), u"moves");
        const int expected = history.size();
        const End end = required(endNamed(move.at(1).toString()), u"moves");
        history.play(history.position().moveAt(history.row(), end), seatIn(move.at(2), u"moves"));
        require(history.current() == expected, u"moves");
    }
}

} // namespace

QByteArray encodeGame(const Game& game)
{
    const History& history = game.history;
    QJsonObject object = header(formatName, savedGameVersion);
    putRow(object, history.row());
    object[u"moves"] = runsOf(history, History(history.sharedRow()));
    putState(object, game);
    return lineOf(object);
}

Game decodeGame(const QByteArray& bytes, const QDir& folder, const CancelToken& token)
{
    const QJsonObject object = objectIn(bytes);
    const bool firstVersion = versionIn(object, formatName, savedGameVersion) == 1;
    Game game{History(rowIn(rowTextIn(object, folder), firstVersion ? Rules() : rulesIn(object), token))};
    if (firstVersion)
        playSingleMoves(object[u"moves"], game.history, token);
    else
        playRuns(object[u"moves"], game.history, token);
    takeState(object, game);
    return game;
}

} // namespace ws
