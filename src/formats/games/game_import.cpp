#include "formats/games/game_import.h"

#include "formats/amount_text.h"
#include "formats/files.h"
#include "formats/line_text.h"

#include <QRegularExpression>

namespace ws {
namespace {

bool isSavedGame(QFile& file)
{
    static const QRegularExpression jsonObject(QStringLiteral(R"(^\s*\{\s*"\w+"\s*:)"));
    return QFileInfo(file).suffix().compare(savedGameSuffix, Qt::CaseInsensitive) == 0 ||
           jsonObject.match(QString::fromUtf8(file.peek(100))).hasMatch();
}

} // namespace

QString gameText(const History& history)
{
    const QString moves = lineText(history.lineTo(history.current()));
    return rowText(history.row()) + (moves.isEmpty() ? moves : " | " + moves);
}

Import importText(QStringView text, const ReadOptions& options, const CancelToken& token)
{
    const qsizetype bar = text.lastIndexOf(u'|');
    const QStringView moves = bar < 0 ? QStringView() : text.sliced(bar + 1).trimmed();
    const bool hasMoves = !moves.empty() && QStringView(u"HhTt").contains(moves.front());
    const ReadRow read = readRow(hasMoves ? text.first(bar) : text, options, token);
    Import result{{History(read.row)}, false, read.heading};
    for (const End end : hasMoves ? readLine(moves, *read.row) : Line())
        result.game.history.play(end, {});
    return result;
}

Import importFile(const QString& path, const ReadOptions& options, const CancelToken& token)
{
    QFile file(path);
    openForReading(file);
    if (!isSavedGame(file)) {
        const ReadRow read = readRow(file, options, token);
        return {{History(read.row)}, false, read.heading};
    }
    constexpr qint64 mostMebibytes = 128; // The longest row, played to its end, takes under half of this.
    if (file.size() > mostMebibytes << 20)
        throw Refusal(
            QCoreApplication::translate("SavedGame", "The file is past the limit of %1 MiB for a saved game.")
                .arg(mostMebibytes));
    return {decodeGame(file.readAll(), QFileInfo(path).dir(), token), true};
}

} // namespace ws
