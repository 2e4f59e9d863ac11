#include "formats/rows/row_reader.h"

#include "formats/rows/entry_stream.h"

#include <QBuffer>

namespace ws {
namespace {

qint64 lineEndsIn(QStringView text)
{
    return std::ranges::count_if(text, [](QChar c) { return isLineEnd(c.unicode()); }) - text.count(u"\r\n");
}

/// Finds the games in a text, and reads those that are wanted.
class RowReader {
    Q_DECLARE_TR_FUNCTIONS(RowReader)

public:
    RowReader(QIODevice& device, CoinSink& sink, const std::function<void(const RowSummary&)>& finished,
              const ReadOptions& options, const CancelToken& token)
        : source_(device), sink_(sink), finished_(finished), options_(options), token_(token)
    {
        options_.maxCoins = std::min(options.maxCoins, options.rules.info().mostCoins);
    }

    QString read()
    {
        if (const std::optional<ListModel> model = listModelOf(source_.text(), source_.complete())) {
            model_ = *model;
            readLists();
        } else {
            readBare();
        }
        if (games_ > 1 && options_.game == 0)
            throw AmbiguousRow(tr("This text holds %1 games.").arg(grouped(games_)), QStringLiteral("--case N|all"),
                               std::move(readings_));
        if (options_.game > games_)
            throw Refusal(tr("There is no case %1: the last is case %2.").arg(options_.game).arg(games_));
        if (!anyRead_)
            throw Refusal(tr("No list of amounts could be picked out of this text."));
        if (!source_.omitted().isEmpty())
            remarks_ << tr("Left out the part marked %1.").arg(quoted(source_.omitted()));
        return remarks_.join(u' ');
    }

private:
    void readBare()
    {
        const RowLayout layout = layoutOf(source_.text(), source_.complete(), options_);
        if (layout.gameALine)
            return readLists();
        if (!layout.heading.isEmpty())
            remarks_ << tr("Skipped the heading %1.").arg(quoted(layout.heading));
        if (!layout.label.isEmpty())
            remarks_ << tr("Skipped the label %1.").arg(quoted(layout.label));
        source_.text() = source_.text().sliced(layout.start);
        EntryStream entries(source_, layout, options_, token_);
        if (layout.cases)
            readCases(entries, layout);
        else
            readOnlyRow(entries, layout);
    }

    void readOnlyRow(EntryStream& entries, const RowLayout& layout)
    {
        const bool mayBeCounted =
            layout.shape == RowLayout::Shape::OneColumn && layout.heading.isEmpty() && !options_.countLine;
        const std::vector<Entry> opening = entriesOf(source_.text().left(100), layout.dialect);
        const qint64 firstValue = mayBeCounted && !opening.empty() ? countIn(opening.front()).value_or(0) : 0;
        games_ = 1;
        CoinCollector coins(sink_, layout.mark, options_.maxCoins);
        entries.readCoins(coins);
        entries.requireClosed();
        refuseMoreAfterBracket(entries.scanner());
        if (firstValue > 0 && firstValue == coins.count() - 1)
            askIfCount(firstValue);
        if (const qint64 gap = entries.scanner().firstGap(); gap > 0 && !layout.count && layout.columns.empty())
            remarks_ << tr("Passed over an empty cell on line %1.").arg(gap);
        finish(coins, layout.count);
    }

    void refuseMoreAfterBracket(const EntryScanner& scanner)
    {
        RowLayout rest;
        rest.firstLine = scanner.line();
        if (const std::optional<Entry> late = EntryStream(source_, rest, options_, token_).next())
            throw Refusal(
                tr("Line %1: %2 comes after the row's closing bracket.").arg(late->line).arg(quoted(late->text)));
    }

    [[noreturn]] void askIfCount(qint64 value) const
    {
        ReadOptions yes = options_;
        ReadOptions no = options_;
        yes.countLine = true;
        no.countLine = false;
        throw AmbiguousRow(tr("The first value, %1, may be a coin or the count of the others.").arg(value),
                           QStringLiteral("--count-line yes|no"),
                           {{tr("It is a count"), yes}, {tr("It is a coin"), no}});
    }

    void readCases(EntryStream& entries, const RowLayout& layout)
    {
        const qint64 announced = layout.cases->numbered ? countIn(*entries.next()).value() : 0;
        qint64 lastLine = 0;
        qint64 lastCount = 0;
        while (const std::optional<Entry> entry = entries.next()) {
            const qint64 line = entry->line;
            const std::optional<qint64> count = countIn(*entry);
            if (line == lastLine || !count)
                throw Refusal(tr("Line %1: %2 comes after the %3 coins that their count gives.")
                                  .arg(QString::number(line), quoted(entry->text), grouped(lastCount)));
            if (count == 0 && !entries.next())
                break;
            if (count == 0)
                throw Refusal(tr("Line %1: a count of 0 ends the cases, but more follows.").arg(line));
            lastCount = *count;
            readGame(entries, layout.mark, count, line, layout.cases->several);
            lastLine = entries.scanner().line();
        }
        if (layout.cases->numbered && announced != games_)
            throw Refusal(tr("Line %1 gives the number of cases as %2, but there are %3.")
                              .arg(QString::number(layout.firstLine), grouped(announced), grouped(games_)));
        if (layout.cases->numbered || entries.scanner().line() > lastLine + 1 || games_ > 1)
            remarks_ << tr("Read as a judge's input, in which each case starts with its count.");
    }

    void readLists()
    {
        qint64 line = 1;
        QString taken;
        bool surrounded = false;
        for (QStringView& text = source_.text(); !text.empty() || !source_.complete();) {
            token_.check();
            if (text.size() < TextSource::chunkSize / 2 && !source_.complete())
                source_.extend();
            const std::optional<FoundList> list = firstListIn(text, source_.complete(), model_);
            // What starts too near the end of the text in sight is met again once there is more.
            qsizetype sure = text.size();
            if (!source_.complete())
                sure -= EntryScanner::lookahead + (text[sure - EntryScanner::lookahead - 1] == u'\r' ? 1 : 0);
            const bool reached = list && list->text.begin() - text.begin() <= sure + 1;
            const QStringView before = text.first(reached ? list->text.begin() - text.begin() : sure);
            const bool bracketed = reached && list->closer != 0;
            surrounded = surrounded || !before.chopped(bracketed ? 1 : 0).trimmed().empty();
            line += lineEndsIn(before);
            text = text.sliced(before.size());
            if (!reached)
                continue;
            if (wants(games_ + 1, false))
                taken = tr("Took the list %1 on line %2.").arg(quoted(list->text.trimmed()), QString::number(line));
            line = readList(*list, line, before);
        }
        if (surrounded && options_.game != ReadOptions::allGames)
            remarks_ << taken;
    }

    /// Returns the line on which the list ends.
    qint64 readList(const FoundList& list, qint64 line, QStringView before)
    {
        if (list.cut && list.closer == 0)
            throw Refusal(
                tr("Line %1: this list is too long to be picked out of other text. Put it in brackets.").arg(line));
        if (isOperand(before, {list.text.end(), source_.text().end()}))
            throw Refusal(tr("Line %1: the list %2 is only part of a row that code builds. Write the row out.")
                              .arg(QString::number(line), quoted(list.text)));
        const bool several = games_ > 0 || (!list.cut && firstListIn({list.text.end(), source_.text().end()},
                                                                     source_.complete(), model_));
        // Among several lists a lone number may as well be an answer, or the number of lists.
        const auto announced = several || options_.countLine == false ? std::nullopt : countBefore(before);
        if (options_.countLine == true && !announced)
            throw Refusal(tr("Line %1: no count comes before this list.").arg(line));
        RowLayout layout;
        layout.firstLine = line;
        layout.dialect.closer = list.closer;
        if (wants(games_ + 1, several))
            layout = layoutOf(list, line, options_);

        EntryStream entries(source_, layout, options_, token_);
        const std::optional<qint64> bareCount = std::ssize(entriesOf(list.text, layout.dialect));
        const int count =
            readGame(entries, layout.mark, list.closer == 0 ? bareCount : std::nullopt, line, several);
        entries.requireClosed();
        if (list.closer != 0 && wants(games_, several))
            requireCount(announced, count);
        return entries.scanner().line();
    }

    /// A text's first game is read at once, unless others are known to follow.
    bool wants(qint64 game, bool several) const
    {
        return options_.game == 0 ? game == 1 && !several
                                  : options_.game == game || options_.game == ReadOptions::allGames;
    }

    /// Reads the next game, or passes over it, and returns how many coins it has.
    int readGame(EntryStream& entries, DecimalMark mark, std::optional<qint64> count, qint64 line, bool several)
    {
        constexpr std::size_t mostOffered = 1000;
        const QString opening = openingOf(source_.text(), count);
        int found = 0;
        std::optional<CoinCollector> coins;
        if (wants(++games_, several)) {
            entries.readCoins(coins.emplace(sink_, mark, options_.maxCoins), count);
            found = coins->count();
        } else {
            while (found != count && entries.next())
                ++found;
        }
        if (count && found != count)
            throw Refusal(tr("Line %1 gives a count of %2, but the number of coins after it is %3.")
                              .arg(QString::number(line), grouped(*count), grouped(found)));
        if (coins)
            finish(*coins, std::nullopt);
        if (options_.game == 0 && readings_.size() < mostOffered) {
            readings_.push_back({tr("Case %1: %2").arg(grouped(games_), opening), options_});
            readings_.back().options.game = games_;
        }
        return found;
    }

    /// The first few entries of the game with which the text starts.
    static QString openingOf(QStringView text, std::optional<qint64> count)
    {
        constexpr qint64 mostShown = 8;
        const QStringView start = text.left(200);
        const QStringView closers = u"])}>";
        const auto* const end = std::find_first_of(start.begin(), start.end(), closers.begin(), closers.end());
        const std::vector<Entry> entries = entriesOf({start.begin(), end}, {});
        const qint64 all = count.value_or(std::ssize(entries));
        QStringList shown;
        for (qint64 entry = 0; entry < std::min<qint64>({all, mostShown, std::ssize(entries)}); ++entry)
            shown << entries[entry].text.toString();
        return shown.join(u' ') + (all > shown.size() ? " …" : "");
    }

    static void requireCount(std::optional<qint64> announced, int count)
    {
        if (announced && announced != count)
            throw Refusal(tr("The text gives a count of %1, but the number of coins after it is %2.")
                              .arg(grouped(*announced), grouped(count)));
    }

    void finish(CoinCollector& coins, std::optional<qint64> announced)
    {
        const Unit unit = coins.finish();
        requireCount(announced, coins.count());
        anyRead_ = true;
        finished_({coins.count(), coins.total(), unit});
    }

    TextSource source_;
    CoinSink& sink_;
    const std::function<void(const RowSummary&)>& finished_;
    ReadOptions options_;
    const CancelToken& token_;
    ListModel model_;
    int games_ = 0;
    bool anyRead_ = false;
    std::vector<AmbiguousRow::Reading> readings_;
    QStringList remarks_;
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

QString streamRows(QIODevice& device, CoinSink& sink, const std::function<void(const RowSummary&)>& finished,
                   const ReadOptions& options, const CancelToken& token)
{
    return RowReader(device, sink, finished, options, token).read();
}

ReadRows readRows(QIODevice& device, const ReadOptions& options, const CancelToken& token)
{
    VectorSink sink;
    ReadRows read;
    const auto keep = [&](const RowSummary& row) {
        read.rows.push_back(makeRow(std::exchange(sink.coins, {}), row.unit, options.rules));
    };
    read.remarks = streamRows(device, sink, keep, options, token);
    return read;
}

ReadRows readRows(QStringView text, const ReadOptions& options, const CancelToken& token)
{
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readRows(buffer, options, token);
}

} // namespace ws
