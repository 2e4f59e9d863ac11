#include "cli/row_input.h"

#include "cli/console.h"
#include "formats/files.h"

#include <QBuffer>

namespace ws::cli {
namespace {

struct RowInput {
    Q_DECLARE_TR_FUNCTIONS(RowInput)
};

std::unique_ptr<QIODevice> openRow(const Arguments& arguments)
{
    if (!arguments.has("file")) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(arguments.operands().join(u' ').toUtf8());
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    if (!arguments.operands().isEmpty())
        throw Refusal(RowInput::tr("Give the coins as arguments or with --file, not both."));
    auto file = std::make_unique<QFile>(arguments.text("file"));
    if (file->fileName() != u"-")
        openForReading(*file);
    else if (!file->open(fileno(stdin), QIODevice::ReadOnly))
        throw Refusal(file->errorString());
    return file;
}

ReadOptions readOptions(const Arguments& arguments, int maxCoins)
{
    ReadOptions options{.maxCoins = maxCoins};
    if (arguments.has("count-line"))
        options.countLine = arguments.choice("count-line", {"yes", "no"}) == u"yes";
    if (arguments.has("decimal"))
        options.decimal =
            arguments.choice("decimal", {"point", "comma"}) == u"point" ? DecimalMark::Point : DecimalMark::Comma;
    if (arguments.has("column"))
        options.column = arguments.text("column");
    return options;
}

void mention(const QString& heading)
{
    if (!heading.isEmpty())
        remark(RowInput::tr("Skipped the heading %1.").arg(quoted(heading)));
}

} // namespace

QList<QCommandLineOption> withRowOptions(QList<QCommandLineOption> own)
{
    return own << QList<QCommandLineOption>{
               {"file", RowInput::tr("Read the row from a file; - is standard input."), "PATH"},
               {"count-line", RowInput::tr("Whether the first line is a count."), "yes|no"},
               {"decimal", RowInput::tr("The decimal mark."), "point|comma"},
               {"column", RowInput::tr("Which column holds the coins."), "NAME|NUMBER|all"},
           };
}

RowPtr rowFrom(const Arguments& arguments, int maxCoins)
{
    const ReadRow read = readRow(*openRow(arguments), readOptions(arguments, maxCoins));
    mention(read.heading);
    return read.row;
}

RowSummary streamRowFrom(const Arguments& arguments, CoinSink& sink)
{
    RowSummary summary = streamRow(*openRow(arguments), sink, readOptions(arguments, limits::streamedCoins));
    mention(summary.heading);
    return summary;
}

} // namespace ws::cli
