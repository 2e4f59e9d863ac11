#include "formats/games/game_import.h"

#include "formats/files.h"
#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"
#include "formats/words/rules_text.h"

#include <QBuffer>

namespace ws {
namespace {

/// The parts of gameText().
struct CopiedGame {
    std::optional<Rules> rules;
    QStringView row;
    QStringView moves;

    explicit CopiedGame(QStringView text) : row(text)
    {
        if (const qsizetype bar = row.left(20).indexOf(u'|'); bar >= 0) {
            rules = Rules::named(row.first(bar).trimmed().toString().toStdString());
            row = rules ? row.sliced(bar + 1) : row;
        }
        const qsizetype bar = row.indexOf(u'|');
        if (bar >= 0 && bar == row.lastIndexOf(u'|') && startsLikeLine(row.sliced(bar + 1).trimmed()) &&
            !row.first(bar).trimmed().contains(u'\n')) {
            moves = row.sliced(bar + 1);
            row.truncate(bar);
        }
    }
};

QFileInfo fileOf(const QIODevice& device)
{
    const auto* file = qobject_cast<const QFile*>(&device);
    return file != nullptr ? QFileInfo(*file) : QFileInfo();
}

bool holdsSavedGame(QIODevice& device)
{
    constexpr int roomForFormat = 4096;
    return fileOf(device).suffix().compare(savedGameSuffix, Qt::CaseInsensitive) == 0 ||
           device.peek(roomForFormat).contains("\"winning-steps-");
}

QByteArray readWithinLimit(QIODevice& device)
{
    constexpr qint64 mostMebibytes = 128; // The longest row, played to its end, takes under half of this.
    constexpr qint64 mostBytes = mostMebibytes << 20;
    QByteArray bytes;
    for (qsizetype before = -1; before < bytes.size();) {
        if (std::max<qint64>(device.size(), bytes.size()) > mostBytes)
            throw Refusal(
                QCoreApplication::translate("SavedGame", "The file is past the limit of %1 MiB for a saved game.")
                    .arg(mostMebibytes));
        before = bytes.size();
        bytes += device.read(1 << 20);
    }
    return bytes;
}

} // namespace

QString gameText(const History& history)
{
    const Row& row = history.row();
    QStringList parts{row.rules() == Rules() ? QString() : rulesName(row.rules()), rowText(row),
                      lineText(row, history.lineTo(history.current()))};
    parts.removeAll(QString());
    return parts.join(u" | ");
}

bool holdsGame(QIODevice& device)
{
    constexpr int roomForReviewedRow = 24 * limits::wholeGameCoins;
    if (holdsSavedGame(device))
        return true;
    const QByteArray start = device.peek(roomForReviewedRow);
    const QString text = start.contains('|') ? QString::fromUtf8(start) : QString();
    const CopiedGame copied(text);
    return copied.rules || !copied.moves.empty();
}

Import importGame(QIODevice& device, const ReadOptions& options, const CancelToken& token)
{
    if (holdsSavedGame(device))
        return {.game = decodeGame(readWithinLimit(device), fileOf(device).dir(), token), .saved = true};
    return importText(QString::fromUtf8(readWithinLimit(device)), options, token);
}

Import importText(QStringView text, const ReadOptions& options, const CancelToken& token)
{
    QByteArray start = text.left(4096).toUtf8();
    if (QBuffer buffer(&start); buffer.open(QIODevice::ReadOnly) && holdsSavedGame(buffer))
        return {.game = decodeGame(text.toUtf8(), {}, token), .saved = true};

    const CopiedGame copied(text);
    ReadOptions own = options;
    own.rules = copied.rules.value_or(copied.moves.empty() ? options.rules : Rules());
    const ReadRows read = readRows(copied.row, own, token);
    Import result{.game = {History(read.row())}, .remarks = read.remarks};
    for (const Move move : readLine(copied.moves, *read.row()))
        result.game.history.play(move, {});
    return result;
}

Import importFile(const QString& path, const ReadOptions& options, const CancelToken& token)
{
    QFile file(path);
    openForReading(file);
    if (holdsGame(file))
        return importGame(file, options, token);
    const ReadRows read = readRows(file, options, token);
    return {.game = {History(read.row())}, .remarks = read.remarks};
}

} // namespace ws
