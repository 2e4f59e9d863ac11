#include "formats/rows/row_reader.h"

#include "formats/rows/heading.h"
#include "formats/rows/row_layout.h"
#include "formats/rows/text_source.h"

#include <QBuffer>

namespace ws {
namespace {

using Shape = RowLayout::Shape;

/// Holds the whole text to the layout that its start showed.
class RowReader {
    Q_DECLARE_TR_FUNCTIONS(RowReader)

public:
    RowReader(RowLayout layout, CoinSink& sink, const ReadOptions& options)
        : layout_(std::move(layout)), options_(options), scanner_(layout_.dialect, layout_.firstLine),
          coins_(sink, layout_.mark, options.maxCoins)
    {
    }

    void read(QStringView& text, qsizetype keep)
    {
        for (;;) {
            if (layout_.shape != Shape::Table) {
                scanner_.takeWholeNumbers(text, keep, [this](Amount value, qint64 line, int column) {
                    return fitsShape(line, column) && coins_.tryAddWhole(value);
                });
            }
            const std::optional<Entry> entry = scanner_.next(text, keep);
            if (!entry)
                return;
            add(*entry);
        }
    }

    RowSummary finish()
    {
        scanner_.finish();
        const Unit unit = coins_.finish();
        if (layout_.count && *layout_.count != coins_.count())
            throw Refusal(tr("The first line gives a count of %1, but the number of coins after it is %2.")
                              .arg(*layout_.count)
                              .arg(coins_.count()));
        if (possibleCount_ > 0 && possibleCount_ == coins_.count() - 1)
            askIfCount();
        return {coins_.count(), unit, layout_.heading};
    }

private:
    bool fitsShape(qint64 line, int column) const
    {
        switch (layout_.shape) {
        case Shape::OneLine: return line == layout_.firstLine;
        case Shape::OneColumn: return column == 0;
        case Shape::Table: return column < std::ssize(layout_.columns);
        case Shape::Flowing: break;
        }
        return true;
    }

    void add(const Entry& entry)
    {
        if (!fitsShape(entry.line, entry.column)) {
            refuseIfTotal(entry);
            ReadOptions all = options_;
            all.column = ReadOptions::allColumns.toString();
            const QString message = tr("Line %1: %2 doesn't fit the layout of the lines before it.")
                                        .arg(entry.line)
                                        .arg(quoted(entry.text));
            if (layout_.shape == Shape::Table)
                throw Refusal(message);
            throw AmbiguousRow(message, QStringLiteral("--column all"), {{tr("Read all as one row"), all}});
        }
        if (layout_.shape == Shape::Table && !layout_.columns[entry.column])
            return refuseIfTotal(entry);
        if (coins_.count() == 0 && layout_.shape == Shape::OneColumn && layout_.heading.isEmpty() &&
            !options_.countLine)
            possibleCount_ = entry.text.toLongLong();
        coins_.add(entry);
    }

    [[noreturn]] void askIfCount() const
    {
        ReadOptions yes = options_;
        ReadOptions no = options_;
        yes.countLine = true;
        no.countLine = false;
        throw AmbiguousRow(tr("The first value, %1, may be a coin or the count of the others.").arg(possibleCount_),
                           QStringLiteral("--count-line yes|no"),
                           {{tr("It is a count"), yes}, {tr("It is a coin"), no}});
    }

    RowLayout layout_;
    const ReadOptions& options_;
    EntryScanner scanner_;
    CoinCollector coins_;
    qint64 possibleCount_ = 0;
};

struct VectorSink final : CoinSink {
    std::vector<Amount> coins;

    void append(std::span<const Amount> more) override { coins.insert(coins.end(), more.begin(), more.end()); }
    void scale(Amount factor) override
    {
        for (Amount& coin : coins)
            coin *= factor;
    }
};

} // namespace

RowSummary streamRow(QIODevice& device, CoinSink& sink, const ReadOptions& options, const CancelToken& token)
{
    TextSource source(device);
    QStringView text = source.next(0);
    RowLayout layout = layoutOf(text, source.atEnd(), options);
    text = text.sliced(layout.start);
    RowReader reader(std::move(layout), sink, options);
    for (; !source.atEnd(); text = source.next(text.size())) {
        token.check();
        reader.read(text, EntryScanner::lookahead);
    }
    reader.read(text, 0);
    return reader.finish();
}

ReadRow readRow(QIODevice& device, const ReadOptions& options, const CancelToken& token)
{
    VectorSink sink;
    const RowSummary summary = streamRow(device, sink, options, token);
    return {makeRow(std::move(sink.coins), summary.unit), summary.heading};
}

ReadRow readRow(QStringView text, const ReadOptions& options, const CancelToken& token)
{
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readRow(buffer, options, token);
}

} // namespace ws
