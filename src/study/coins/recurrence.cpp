#include "study/coins/recurrence.h"

#include "formats/words/amount_text.h"

namespace ws {
namespace {

QString pick(Rules rules)
{
    return rules.info().lowerWins ? QStringLiteral("max") : QStringLiteral("min");
}

/// Indexes of coins count from 0, and counts of them from 1.
int columnNumber(Rules rules, int column)
{
    return rules.info().columns == RulesInfo::Columns::LastCoin ? column : column + 1;
}

} // namespace

QString Recurrence::spelt(Rules rules, std::string_view part)
{
    return QString::fromUtf8(part.data(), std::ssize(part)).replace(u'K', QString::number(rules.parameter));
}

QString Recurrence::variables(Rules rules)
{
    const QString column = spelt(rules, rules.info().notation.column);
    return column.isEmpty() ? QStringLiteral("i") : "i, " + column;
}

QString Recurrence::indexes(const Row& row, State state)
{
    QString first = QString::number(row.graph().stretchOf(state).begin);
    if (row.rules().info().notation.column.empty())
        return first;
    return first + ", " + QString::number(columnNumber(row.rules(), row.graph().columnOf(state)));
}

QString Recurrence::name(const Row& row, State state)
{
    return "best(" + indexes(row, state) + u')';
}

QString Recurrence::inLetters(Rules rules)
{
    return tr("best(%1) = sum of the coins − %2(%3)")
        .arg(variables(rules), pick(rules), spelt(rules, rules.info().notation.next));
}

QString Recurrence::inNumbers(const StateTable& table, State state)
{
    constexpr int mostListed = 7;
    const Row& row = table.row();
    const auto text = [&](Amount amount) { return amountText(amount, row.unit()); };
    QStringList theirs;
    for (const Move move : row.graph().moves(state)) {
        const bool listed =
            move.number < mostListed - 1 || (table.isBest(state, move) && theirs.size() < mostListed);
        if (listed)
            theirs << text(table.collects(row.graph().take(state, move).next));
    }
    if (theirs.size() < row.graph().moveCount(state))
        theirs << "…";
    const bool bare = theirs.size() == 1 && !theirs.front().startsWith(u'-');
    return QStringLiteral("%1 = %2 − %3 = %4")
        .arg(name(row, state), text(row.sum(row.graph().stretchOf(state))),
             bare ? theirs.front() : pick(row.rules()) + u'(' + theirs.join(u", ") + u')',
             text(table.collects(state)));
}

QStringList Recurrence::footnotes(Rules rules)
{
    const Notation& notation = rules.info().notation;
    QStringList notes{tr("Base case: with no coin left (%1), best is 0.").arg(spelt(rules, notation.over))};
    if (notation.remark != nullptr)
        notes << QCoreApplication::translate("Rules", notation.remark).replace(". ", ".\n").split(u'\n');
    return notes;
}

std::vector<State> Recurrence::sources(const Row& row, State state)
{
    std::vector<State> states;
    for (const Move move : row.graph().moves(state)) {
        if (const State next = row.graph().take(state, move).next; next.coinsLeft > 0)
            states.push_back(next);
    }
    return states;
}

Question Recurrence::askValue(const StateTable& table, State state)
{
    const Row& row = table.row();
    const QString sum = amountText(row.sum(row.graph().stretchOf(state)), row.unit());
    const bool canTakeAll = std::ssize(sources(row, state)) < row.graph().moveCount(state);
    const QString reason = row.rules().info().lowerWins
                               ? tr("The marked cells are what the opponent collects after each move. Leave the "
                                    "largest, and take that from %1.")
                               : tr("The marked cells are what the opponent collects after each move. Leave the "
                                    "smallest, and take that from %1.");
    return {.prompt = tr("These coins add up to %1. What goes in %2?").arg(sum, name(row, state)),
            .answer = amountText(table.collects(state), row.unit()),
            .reason = reason.arg(sum) + (canTakeAll ? u' ' + tr("Taking every coin leaves 0.") : QString())};
}

GridPlan::Heading Recurrence::heading(const StateTable& table, Qt::Orientation orientation, int section)
{
    const Row& row = table.row();
    const Rules rules = row.rules();
    if (orientation == Qt::Vertical) {
        const int first = table.rows().begin + section;
        return {QStringLiteral("i = %1").arg(first), amountText(row[first], row.unit())};
    }
    const int column = table.columns().begin + section;
    if (rules.info().columns == RulesInfo::Columns::None)
        return {QStringLiteral("best(i)")};
    return {
        QStringLiteral("%1 = %2").arg(spelt(rules, rules.info().notation.column)).arg(columnNumber(rules, column)),
        rules.info().columns == RulesInfo::Columns::LastCoin ? amountText(row[column], row.unit()) : QString()};
}

GridPlan Recurrence::grid(const StateTable& table, const std::function<Diagram::Card(State)>& cardOf)
{
    GridPlan plan{.footnotes = footnotes(table.row().rules()),
                  .longestValue = longestAmount(table.lowest(), table.highest(), table.row().unit())};
    for (int column = 0; column < table.columns().size(); ++column)
        plan.columns.push_back(heading(table, Qt::Horizontal, column));
    for (int row = 0; row < table.rows().size(); ++row) {
        plan.rows.push_back(heading(table, Qt::Vertical, row));
        for (int column = 0; column < table.columns().size(); ++column) {
            if (const std::optional<State> state = table.stateAt(row, column))
                plan.cells.push_back({row, column, cardOf(*state)});
        }
    }
    return plan;
}

qsizetype longestAmount(Amount lowest, Amount highest, Unit unit)
{
    return std::max(amountText(withAllDecimals(lowest), unit).size(),
                    amountText(withAllDecimals(highest), unit).size());
}

} // namespace ws
