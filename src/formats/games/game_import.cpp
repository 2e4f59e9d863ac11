#include "formats/games/game_import.h"

#include "formats/files.h"
#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"

#include <QBuffer>

namespace ws {
namespace {

QFileInfo fileOf(const QIODevice& device)
{
    const auto* file = qobject_cast<const QFile*>(&device);
    return file != nullptr ? QFileInfo(*file) : QFileInfo();
}

Import importFrom(QIODevice& device, const ReadOptions& options, const CancelToken& token)
{
    if (holdsSavedGame(device))
        return {readSavedGame(device, token), true};
    const ReadRows read = readRows(device, options, token);
    return {{History(read.row())}, false, read.remarks};
}

} // namespace

bool holdsSavedGame(QIODevice& device)
{
    constexpr int roomForFormat = 4096;
    return fileOf(device).suffix().compare(savedGameSuffix, Qt::CaseInsensitive) == 0 ||
           device.peek(roomForFormat).contains("\"winning-steps-");
}

Game readSavedGame(QIODevice& device, const CancelToken& token)
{
    constexpr qint64 mostMebibytes = 128; // The longest row, played to its end, takes under half of this.
    constexpr qint64 mostBytes = mostMebibytes << 20;
    QByteArray bytes;
    for (QByteArray more;
         device.size() <= mostBytes && bytes.size() <= mostBytes && !(more = device.read(1 << 20)).isEmpty();)
        bytes += more;
    if (std::max<qint64>(device.size(), bytes.size()) > mostBytes)
        throw Refusal(
            QCoreApplication::translate("SavedGame", "The file is past the limit of %1 MiB for a saved game.")
                .arg(mostMebibytes));
    return decodeGame(bytes, fileOf(device).dir(), token);
}

QString gameText(const History& history)
{
    const QString moves = lineText(history.lineTo(history.current()));
    return rowText(history.row()) + (moves.isEmpty() ? moves : " | " + moves);
}

Import importText(QStringView text, const ReadOptions& options, const CancelToken& token)
{
    const qsizetype bar = text.lastIndexOf(u'|');
    const QStringView moves = bar < 0 ? QStringView() : text.sliced(bar + 1).trimmed();
    const bool hasMoves =
        !moves.empty() && QStringView(u"HhTt").contains(moves.front()) && text.indexOf(u'|') == bar;
    QByteArray bytes = (hasMoves ? text.first(bar) : text).toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    Import result = importFrom(buffer, options, token);
    History& history = result.game.history;
    for (const End end : hasMoves && !result.saved ? readLine(moves, history.row()) : Line())
        history.play(end, {});
    return result;
}

Import importFile(const QString& path, const ReadOptions& options, const CancelToken& token)
{
    QFile file(path);
    openForReading(file);
    return importFrom(file, options, token);
}

} // namespace ws
