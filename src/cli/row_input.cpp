#include "cli/row_input.h"

#include "cli/console.h"
#include "formats/files.h"
#include "formats/games/game_import.h"
#include "formats/words/rules_text.h"

#include <QBuffer>
#include <QThread>

namespace ws::cli {
namespace {

std::unique_ptr<QIODevice> openRow(const Arguments& arguments)
{
    const QStringList& operands = arguments.operands();
    const bool namesGame =
        operands.size() == 1 && operands.front().endsWith(u'.' + savedGameSuffix.toString(), Qt::CaseInsensitive);
    if (arguments.has("file") && !operands.isEmpty())
        throw Refusal(RowInput::tr("Give the coins as arguments or with --file, not both."));
    if (!arguments.has("file") && !namesGame) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(operands.join(u' ').toUtf8());
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    auto file = std::make_unique<QFile>(namesGame ? operands.front() : arguments.text("file"));
    if (file->fileName() != u"-")
        openForReading(*file);
    else if (!file->open(fileno(stdin), QIODevice::ReadOnly))
        throw Refusal(file->errorString());
    return file;
}

ReadOptions readOptions(const Arguments& arguments)
{
    constexpr int mostThreads = 8; // Reading the file itself is not shared, and keeps no more than these busy.
    ReadOptions options{.threads = std::min(QThread::idealThreadCount(), mostThreads)};
    if (arguments.has("rules"))
        options.rules = readRules(arguments.text("rules"));
    if (arguments.has("count-line"))
        options.countLine = arguments.choice("count-line", {"yes", "no"}) == u"yes";
    if (arguments.has("decimal"))
        options.decimal =
            arguments.choice("decimal", {"point", "comma"}) == u"point" ? DecimalMark::Point : DecimalMark::Comma;
    if (arguments.has("column"))
        options.column = arguments.text("column");
    if (arguments.has("case") && arguments.text("case").toLower() == u"all")
        options.game = ReadOptions::allGames;
    else
        options.game = static_cast<int>(arguments.number("case", 1, limits::streamedCoins, 0));
    return options;
}

void mention(const QString& remarks)
{
    if (!remarks.isEmpty())
        remark(remarks);
}

} // namespace

QList<QCommandLineOption> withRowOptions(QList<QCommandLineOption> own)
{
    return own << QList<QCommandLineOption>{
               {"rules", RowInput::tr("The game: %1. The default is ends.").arg(rulesNames()), "NAME"},
               {"file", RowInput::tr("Read the row from a text or a saved game; - is standard input."), "PATH"},
               {"case", RowInput::tr("Which of several games to take."), "N|all"},
               {"count-line", RowInput::tr("Whether the coins start with their count."), "yes|no"},
               {"decimal", RowInput::tr("The decimal mark."), "point|comma"},
               {"column", RowInput::tr("Which column holds the coins."), "NAME|NUMBER|all"},
           };
}

RowInput::RowInput(const Arguments& arguments)
    : device_(openRow(arguments)), options_(readOptions(arguments)), rulesGiven_(arguments.has("rules")),
      isGame_(holdsGame(*device_))
{
}

std::vector<Game> RowInput::games(int maxCoins)
{
    if (isGame_) {
        const Import import = importGame(*device_, options_);
        const Game& game = import.game;
        if (rulesGiven_)
            requireSameRules(game.history.row().rules(), options_.rules);
        if (options_.game > 1)
            throw Refusal(tr("A saved game has only one case."));
        if (game.history.row().size() > maxCoins)
            throw Refusal(tr("The row is past the limit of %1 coins.").arg(grouped(maxCoins)));
        return {game};
    }
    options_.maxCoins = maxCoins;
    const ReadRows read = readRows(*device_, options_);
    mention(read.remarks);
    std::vector<Game> games;
    games.reserve(read.rows.size());
    for (const RowPtr& row : read.rows)
        games.push_back({History(row)});
    return games;
}

void RowInput::stream(CoinSink& sink, const std::function<void(const RowSummary&)>& finished)
{
    options_.maxCoins = limits::streamedCoins;
    mention(streamRows(*device_, sink, finished, options_));
}

} // namespace ws::cli
