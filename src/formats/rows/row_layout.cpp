#include "formats/rows/row_layout.h"

#include "formats/rows/columns.h"
#include "formats/rows/commas.h"
#include "formats/rows/heading.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace ws {
namespace {

using Shape = RowLayout::Shape;

class LayoutFinder {
    Q_DECLARE_TR_FUNCTIONS(LayoutFinder)

public:
    LayoutFinder(QStringView head, std::span<const TextLine> heading, std::span<const TextLine> lines,
                 const ReadOptions& options)
        : head_(head), heading_(heading), lines_(lines), options_(options)
    {
    }

    RowLayout find(bool complete)
    {
        for (const TextLine& line : heading_.first(std::min<std::size_t>(heading_.size(), 8)))
            layout_.heading += (layout_.heading.isEmpty() ? "" : " / ") + line.text.left(200).trimmed().toString();
        enterRow();
        settleCommas();
        std::vector<Entry> coins = entriesOf(body_, layout_.dialect, layout_.firstLine);
        refuseListNumber(coins);
        if (layout_.dialect.closer == 0 && options_.column.isEmpty() && !labelledCount_)
            layout_.cases = judgeCasesIn(coins, complete, options_);
        layout_.gameALine = !layout_.cases && complete && countsItsLines(coins);
        if (layout_.gameALine)
            return layout_;
        if (!layout_.cases && takeCount()) {
            enterRow();
            coins = entriesOf(body_, layout_.dialect, layout_.firstLine);
        }

        layout_.shape = shapeOf(coins);
        layout_.gameALine = layout_.shape == Shape::Table && options_.game != 0 && options_.column.isEmpty() &&
                            header(tableDialect()).empty() && holdsList(lines_.front().text);
        if (layout_.gameALine)
            return layout_;
        if (layout_.shape == Shape::Table)
            coins = settleColumns();
        layout_.mark = decimalMarkOf(coins, hard_ == u';', options_);
        layout_.start = body_.begin() - head_.begin();
        return layout_;
    }

private:
    /// Moves past a name and an opening bracket on the first line.
    void enterRow()
    {
        static const QRegularExpression countLabel(QStringLiteral(R"(^\s*(n|count)\s*[=:]\s*\d+[\s,;]*$)"),
                                                   QRegularExpression::CaseInsensitiveOption);
        labelledCount_ = !layout_.count && lines_.size() > 1 &&
                         countLabel.match(lines_.front().text.left(40).toString()).hasMatch();
        const bool labelled = !labelledCount_ && lines_.size() > 1 &&
                              withoutName(lines_[1].text).size() < lines_[1].text.size() &&
                              !lines_[1].text.contains(u'=');
        QStringView line = labelled ? lines_.front().text : withoutName(lines_.front().text);
        if (line.size() == lines_.front().text.size() && (lines_.size() == 1 || startsLikeAmount(lines_[1].text)) &&
            header({u','}).size() < 2) {
            line = withoutLabel(line);
            layout_.label = lines_.front().text.chopped(line.size()).trimmed().toString();
        }
        body_ = QStringView(line.begin(), head_.end());
        layout_.firstLine = lines_.front().number;
        const QStringView start = line.trimmed();
        if (const qsizetype bracket = start.empty() ? -1 : QStringView(u"[({<").indexOf(start.front());
            bracket >= 0) {
            layout_.dialect.closer = QStringView(u"])}>")[bracket].unicode();
            body_ = QStringView(start.begin() + 1, head_.end());
        }
    }

    /// "1. 6 11 2" starts with a list's number, or with a coin. In "1. 6. 11." all are coins.
    static void refuseListNumber(const std::vector<Entry>& entries)
    {
        const auto endsInPoint = [](const Entry& entry) {
            return entry.text.endsWith(u'.') && isAmount(entry.text);
        };
        if (entries.size() > 2 && endsInPoint(entries[0]) && entries[1].line == entries[0].line &&
            entries[2].line == entries[0].line && !entries[1].text.contains(u'.'))
            throw Refusal(tr("Line %1: %2 may number the line. Remove it, or its point if it is a coin.")
                              .arg(entries[0].line)
                              .arg(quoted(entries[0].text)));
    }

    /// The line above the entries, if it has a cell for each of the first line's.
    std::vector<Entry> header(Dialect dialect) const
    {
        if (heading_.empty())
            return {};
        const auto cellsOf = [&](const TextLine& line) {
            return entriesOf(line.text.left(EntryScanner::lookahead - 1), dialect);
        };
        const std::vector<Entry> names = cellsOf(heading_.back());
        const std::vector<Entry> cells = cellsOf(lines_.front());
        const bool fits =
            !names.empty() && !cells.empty() &&
            (dialect.delimiter != 0 ? names.back().column >= cells.back().column : names.size() == cells.size());
        return fits ? names : std::vector<Entry>();
    }

    void settleCommas()
    {
        hard_ = hardDelimiterOf(body_);
        const bool commaHeader = lines_.front().text.contains(u',') && header({u','}).size() > 1 &&
                                 options_.decimal != DecimalMark::Comma;
        const qsizetype close = layout_.dialect.closer == 0 ? -1 : body_.indexOf(layout_.dialect.closer);
        layout_.dialect.innerCommas =
            hard_ != 0 || (!commaHeader && hasInnerCommas(body_.left(close), layout_.firstLine,
                                                          layout_.dialect.closer != 0, options_));
    }

    bool countsItsLines(const std::vector<Entry>& entries) const
    {
        const auto rows = lines_.subspan(1);
        return rows.size() > 1 && entries.size() > 1 && entries[1].line != entries[0].line &&
               options_.column.isEmpty() && countIn(entries[0]) == std::ssize(rows) &&
               std::ranges::all_of(rows, holdsList, &TextLine::text);
    }

    bool takeCount()
    {
        if (options_.countLine == false)
            return false;
        const QStringView first(body_.begin(), lines_.front().text.end());
        const std::vector<Entry> entries = entriesOf(first, layout_.dialect);
        const bool lone =
            layout_.dialect.closer == 0 && lines_.size() > 1 && entries.size() == 1 && countIn(entries.front());
        if (!lone && options_.countLine)
            throw Refusal(
                tr("Line %1: %2 is not a count with coins under it.").arg(layout_.firstLine).arg(quoted(first)));
        if (!lone)
            return false;
        const QStringView row = withoutName(lines_[1].text);
        const std::vector<Entry> below = entriesOf(row, layout_.dialect);
        if (!options_.countLine && !labelledCount_ &&
            (below.size() < 2 || !startsLikeAmount(below[below.size() / 2].text) || !startsLikeAmount(row)))
            return false;
        layout_.count = entries.front().text.toLongLong();
        lines_ = lines_.subspan(1);
        return true;
    }

    Shape shapeOf(const std::vector<Entry>& entries) const
    {
        if (layout_.count || layout_.cases || layout_.dialect.closer != 0 || entries.empty())
            return Shape::Flowing;
        if (!options_.column.isEmpty() && options_.column != ReadOptions::allColumns)
            return Shape::Table;
        const bool all = !options_.column.isEmpty();
        if (lines_.size() == 1 && header(tableDialect()).empty())
            return all ? Shape::Flowing : Shape::OneLine;
        if (std::ranges::all_of(entries, [](const Entry& e) { return e.column == 0; }))
            return all ? Shape::Flowing : Shape::OneColumn;

        const auto goesOn = [](const TextLine& line) { return line.text.trimmed().endsWith(u','); };
        const bool wrapped = !goesOn(lines_.back()) && std::ranges::all_of(lines_.first(lines_.size() - 1), goesOn);
        const bool onlyAmounts = std::ranges::all_of(entries, [](const Entry& e) { return isAmount(e.text); });
        const bool coinsOnly = all || options_.countLine == false || (wrapped && header({u','}).empty());
        return onlyAmounts && coinsOnly ? Shape::Flowing : Shape::Table;
    }

    Dialect tableDialect() const
    {
        const bool commas = !layout_.dialect.innerCommas && body_.contains(u',');
        return {hard_ == 0 && commas ? u',' : hard_, layout_.dialect.innerCommas};
    }

    /// Returns the cells that will be coins.
    std::vector<Entry> settleColumns()
    {
        layout_.dialect = tableDialect();
        TableSample table{header(layout_.dialect), entriesOf(body_, layout_.dialect, layout_.firstLine),
                          layout_.dialect.delimiter != 0};
        if (table.cells.empty())
            return {};
        layout_.columns = coinColumns(table, options_);
        std::erase_if(table.cells, [this](const Entry& cell) { return !layout_.columns[cell.column]; });
        return table.cells;
    }

    QStringView head_;
    std::span<const TextLine> heading_;
    std::span<const TextLine> lines_;
    const ReadOptions& options_;
    QStringView body_;
    char16_t hard_ = 0;
    bool labelledCount_ = false;
    RowLayout layout_;
};

} // namespace

RowLayout layoutOf(QStringView head, bool complete, const ReadOptions& options)
{
    const std::vector<TextLine> lines = filledLines(head);
    if (lines.empty())
        return {};
    const std::size_t first = firstDataLine(lines);
    return LayoutFinder(head, std::span(lines).first(first), std::span(lines).subspan(first), options)
        .find(complete);
}

RowLayout layoutOf(const FoundList& list, qint64 line, const ReadOptions& options)
{
    RowLayout layout;
    const char16_t hard = hardDelimiterOf(list.text);
    layout.firstLine = line;
    layout.dialect.closer = list.closer;
    layout.dialect.innerCommas = hard != 0 || hasInnerCommas(list.text, line, list.closer != 0, options);
    layout.mark = decimalMarkOf(entriesOf(list.text, layout.dialect, line), hard == u';', options);
    return layout;
}

} // namespace ws
