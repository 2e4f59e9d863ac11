#include "formats/rows/entry_stream.h"

#include "formats/rows/block_reader.h"
#include "formats/rows/heading.h"

#include <algorithm>

namespace ws {

using Shape = RowLayout::Shape;

EntryStream::EntryStream(TextSource& source, const RowLayout& layout, const ReadOptions& options,
                         const CancelToken& token)
    : source_(source), layout_(layout), options_(options), token_(token), scanner_(layout.dialect, layout.firstLine)
{
}

std::optional<Entry> EntryStream::next()
{
    for (;;) {
        const std::optional<Entry> entry =
            scanner_.next(source_.text(), source_.complete() ? 0 : EntryScanner::lookahead);
        // In a column, a pair of quotes is how an empty cell is written.
        if (entry && entry->text.empty() && layout_.shape == Shape::OneColumn && entry->column == 0)
            throw Refusal(tr("Line %1 has no amount. Fill it in, or remove the line.").arg(entry->line));
        if (entry && entry->text.empty())
            continue;
        if (entry || scanner_.closed() || source_.complete())
            return entry;
        token_.check();
        source_.extend();
        ++chunks_;
    }
}

void EntryStream::readCoins(CoinCollector& coins, std::optional<qint64> count)
{
    if (count)
        coins.expect(*count);
    while (coins.count() != count) {
        const std::optional<Entry> entry = next();
        if (!entry)
            break;
        if (holdsCoin(*entry))
            coins.add(*entry);
        // Only near the end of a chunk, so that little text is turned back into bytes.
        if (chunks_ + 1 >= plainTryAt_ && source_.text().size() < 2 * EntryScanner::lookahead &&
            coins.count() != count)
            readPlainPart(coins);
    }
    endRecord();
}

void EntryStream::readPlainPart(CoinCollector& coins)
{
    const std::optional<Unit> unit = coins.settledUnit();
    plainTryAt_ = chunks_ + 2;
    if (!unit || layout_.shape == Shape::Table || !source_.rewindToBytes())
        return;
    const PlainStyle style{.unit = *unit,
                           .mark = layout_.mark,
                           .commasPart = !layout_.dialect.innerCommas,
                           .withinLines = layout_.shape != Shape::OneColumn,
                           .acrossLines = layout_.shape != Shape::OneLine};
    scanner_.skipLines(readPlainBlocks(source_, style, coins, options_.threads, token_));
}

void EntryStream::requireClosed() const
{
    if (layout_.dialect.closer != 0 && !scanner_.closed())
        throw Refusal(tr("The row's closing bracket %1 is missing. Was it cut off?")
                          .arg(quoted({&layout_.dialect.closer, 1})));
}

bool EntryStream::holdsCoin(const Entry& entry)
{
    if (!fitsShape(entry)) {
        refuseIfTotal(entry);
        const QString message = tr("Line %1: %2 doesn't fit the layout of the lines before it.")
                                    .arg(entry.line)
                                    .arg(quoted(entry.text));
        if (layout_.shape == Shape::Table)
            throw Refusal(message);
        ReadOptions all = options_;
        all.column = ReadOptions::allColumns.toString();
        std::vector<AmbiguousRow::Reading> readings{{tr("Read all as one row"), all}};
        if (layout_.shape == Shape::OneColumn)
            throw AmbiguousRow(message, QStringLiteral("--column all"), readings);
        readings.push_back({tr("Each line starts with its count"), options_});
        readings.back().options.countLine = true;
        throw AmbiguousRow(message, tr("--column all, or --count-line yes if each line starts with its count"),
                           readings);
    }
    if (layout_.shape != Shape::Table)
        return true;

    if (entry.line != recordLine_) {
        endRecord();
        recordLine_ = entry.line;
        nextColumn_ = 0;
    }
    if (!layout_.columns[entry.column]) {
        refuseIfTotal(entry);
        return false;
    }
    const auto passed = layout_.columns.begin() + entry.column;
    if (std::find(layout_.columns.begin() + nextColumn_, passed, true) != passed)
        throw Refusal(tr("Line %1 has an empty cell before %2.").arg(entry.line).arg(quoted(entry.text)));
    nextColumn_ = entry.column + 1;
    return true;
}

bool EntryStream::fitsShape(const Entry& entry) const
{
    switch (layout_.shape) {
    case Shape::OneLine: return entry.line == layout_.firstLine;
    case Shape::OneColumn: return entry.column == 0;
    case Shape::Table: return entry.column < std::ssize(layout_.columns);
    case Shape::Flowing: break;
    }
    return true;
}

void EntryStream::endRecord() const
{
    if (recordLine_ > 0 && nextColumn_ == 0)
        throw Refusal(tr("Line %1 has no amount. Fill it in, or remove the line.").arg(recordLine_));
}

} // namespace ws
