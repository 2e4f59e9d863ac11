#include "formats/rows/columns.h"

#include "formats/rows/heading.h"

#include <algorithm>

namespace ws {
namespace {

struct Columns {
    Q_DECLARE_TR_FUNCTIONS(Columns)
};

std::vector<bool> only(int column, std::size_t width)
{
    std::vector<bool> columns(width);
    columns[column] = true;
    return columns;
}

int namedColumn(const TableSample& table, const QString& name, int width)
{
    bool isNumber = false;
    int column = name.toInt(&isNumber) - 1;
    if (!isNumber) {
        const auto named = [&](const Entry& e) { return e.text.compare(name, Qt::CaseInsensitive) == 0; };
        if (std::ranges::count_if(table.header, named) > 1)
            throw Refusal(Columns::tr("Several columns are named %1. Give the column's number.").arg(quoted(name)));
        const auto found = std::ranges::find_if(table.header, named);
        column = found == table.header.end() ? -1 : found->column;
    }
    if (column < 0 || column >= width)
        throw Refusal(Columns::tr("There is no column %1.").arg(quoted(name)));
    return column;
}

/// A test case across a sheet may have its count before its coins, and its answer after them.
void leaveOutCountAndAnswer(const TableSample& table, std::vector<bool>& columns)
{
    const auto isNamed = [](const Entry& name, const QStringList& names) {
        return names.contains(name.text, Qt::CaseInsensitive);
    };
    for (const Entry& name : table.header) {
        if (isNamed(name, {"expected", "answer", "output"}))
            columns[name.column] = false;
    }
    for (const Entry& name : table.header) {
        const auto cell = std::ranges::find(table.cells, name.column, &Entry::column);
        if (isNamed(name, {"n", "count"}) && cell != table.cells.end() &&
            cell->text.toInt() == std::count(columns.begin(), columns.end(), true) - 1)
            columns[name.column] = false;
    }
}

/// Each line of a table with no header may be a game of its own.
std::vector<AmbiguousRow::Reading> linesAsGames(const TableSample& table, ReadOptions options)
{
    std::vector<AmbiguousRow::Reading> readings;
    for (auto cell = table.cells.begin(); cell != table.cells.end();) {
        const auto end =
            std::find_if(cell, table.cells.end(), [&](const Entry& e) { return e.line != cell->line; });
        const QStringView line(cell->text.begin(), std::prev(end)->text.end());
        if (holdsList(line)) {
            options.game = static_cast<int>(readings.size()) + 1;
            readings.push_back(
                {Columns::tr("Line %1: %2").arg(QString::number(cell->line), quoted(line)), options});
        }
        cell = end;
    }
    return readings;
}

[[noreturn]] void askColumn(const TableSample& table, const std::vector<bool>& candidates, ReadOptions options)
{
    constexpr std::size_t mostOffered = 8;
    const auto lines = table.header.empty() ? linesAsGames(table, options) : std::vector<AmbiguousRow::Reading>();
    const auto filled = [&](int column) { return std::ranges::count(table.cells, column, &Entry::column); };
    options.column = ReadOptions::allColumns.toString();
    std::vector<AmbiguousRow::Reading> readings{{Columns::tr("All, as one row"), options}};
    const bool ragged = !lines.empty() && filled(0) != filled(static_cast<int>(candidates.size()) - 1);
    for (int column = 0; !ragged && column < std::ssize(candidates) && readings.size() <= mostOffered; ++column) {
        if (!candidates[column])
            continue;
        const auto name = std::ranges::find(table.header, column, &Entry::column);
        options.column = QString::number(column + 1);
        readings.push_back(
            {Columns::tr("Column %1").arg(name == table.header.end() ? options.column : quoted(name->text)),
             options});
    }
    if (lines.empty())
        throw AmbiguousRow(Columns::tr("Several columns hold amounts."), QStringLiteral("--column NAME|NUMBER|all"),
                           std::move(readings));
    readings.insert(readings.end(), lines.begin(), lines.end());
    throw AmbiguousRow(Columns::tr("Several lines hold amounts. They may be one row, or several."),
                       Columns::tr("--column NAME|NUMBER|all, or --case N|all for a game a line"),
                       std::move(readings));
}

} // namespace

std::vector<bool> coinColumns(const TableSample& table, const ReadOptions& options)
{
    int width = std::ranges::max(table.cells, {}, &Entry::column).column + 1;
    if (!table.header.empty())
        width = std::max(width, table.header.back().column + 1);
    if (!options.column.isEmpty() && options.column != ReadOptions::allColumns)
        return only(namedColumn(table, options.column, width), width);

    // With no header or delimiter to vouch for them, only words ahead of the amounts are labels. Anything else is
    // a slip: its column is kept, so that it is refused when it is read.
    const bool vouched = table.delimited || !table.header.empty();
    std::vector<bool> columns(width);
    for (const Entry& cell : table.cells) {
        refuseIfTotal(cell);
        if (!columns[cell.column] && (isAmount(cell.text) || (!vouched && startsLikeAmount(cell.text))))
            columns[cell.column] = true;
    }
    const auto first = std::find(columns.begin(), columns.end(), true);
    const bool oneRecord = table.cells.front().line == table.cells.back().line;
    const bool several = std::count(first, columns.end(), true) > 1;
    if (first == columns.end())
        columns.back() = true;
    else if (!vouched || (oneRecord && several))
        std::fill(first, columns.end(), true);
    if (oneRecord && several)
        leaveOutCountAndAnswer(table, columns);

    const bool slip = !vouched && std::ranges::any_of(table.cells, [&](const Entry& e) {
        return columns[e.column] && !isAmount(e.text);
    });
    if (several && !oneRecord && !slip && options.column.isEmpty())
        askColumn(table, columns, options);
    return columns;
}

} // namespace ws
