#include "study/coins/listings.h"

#include "formats/words/amount_text.h"
#include "study/coins/recurrence.h"

#include <QRegularExpression>

namespace ws {
namespace {

// A word in capitals is filled in for the game.

constexpr QStringView minimax = uR"(def search(STATE, total, is_max):
    coins = COINS
    if len(coins) <= 1: return total + (sum(coins) if OWN else 0)
    MOVES
    values = []
    for gain, *rest in moves:  # rest: the position left
        won = gain if OWN else 0
        v = search(*rest, total + won, not is_max)
        values.append(v)
    return max(values) if is_max else min(values))";

constexpr QStringView alphaBeta = uR"(def search(STATE, total, is_max, alpha=-inf, beta=inf):
    coins = COINS
    if len(coins) <= 1: return total + (sum(coins) if OWN else 0)
    MOVES
    value = -inf if is_max else inf
    for gain, *rest in moves:
        won = gain if OWN else 0
        v = search(*rest, total + won, not is_max, alpha, beta)
        if is_max: value = max(value, v); alpha = max(alpha, v)
        else:      value = min(value, v); beta = min(beta, v)
        if alpha >= beta: break  # cut
    return value)";

constexpr QStringView memoised = uR"(@cache  # solved before: look it up
def best(STATE):  # what the mover collects
    coins = COINS
    if not coins: return 0
    MOVES
    return sum(coins) - PICK(theirs))";

constexpr QStringView tableStart =
    u"from collections import defaultdict\nbest = defaultdict(int)  # what is not in it counts as 0\n";
constexpr QStringView tableBody = uR"(coins = COINS
MOVES
best[STATE] = sum(coins) - PICK(theirs))";

QString indentOf(const QString& line)
{
    return {line.size() - line.trimmed().size(), u' '};
}

/// `move` is how one move is written, from its gain \1 and its next state \2.
QStringList filledIn(QString code, Rules rules, const QString& list, const QString& move)
{
    static const QRegularExpression written(QStringLiteral(R"(\{(.*?); (.*?)\})"));
    const Notation& notation = rules.info().notation;
    const bool lowerWins = rules.info().lowerWins;
    code.replace("STATE", Recurrence::variables(rules))
        .replace("COINS", Recurrence::spelt(rules, notation.coins))
        .replace("OWN", lowerWins ? "not is_max" : "is_max")
        .replace("PICK", lowerWins ? "max" : "min");
    const QString moves = Recurrence::spelt(rules, notation.moves).replace(u'@', list).replace(written, move);
    QStringList lines = code.split(u'\n');
    for (QString& line : lines)
        line.replace("MOVES", QString(moves).replace(u'\n', u'\n' + indentOf(line)));
    return lines.join(u'\n').split(u'\n');
}

Listing withProgram(const QStringList& lines, const QString& imports, const Row& row, const QString& result)
{
    QStringList coins;
    for (const Amount coin : row.coins())
        coins << QString::number(coin);
    const QString unit = row.unit().decimals == 0 ? QString() : "  # in units of " + amountText(1, row.unit());
    return {lines, QStringLiteral("%1row = [%2]%3\nn = len(row)\n\n%4\n\nprint(%5)\n")
                       .arg(imports.isEmpty() ? QString() : imports + "\n\n", coins.join(u", "), unit,
                            lines.join(u'\n'), result)};
}

} // namespace

Listing searchListing(const SearchTrace& trace)
{
    const SearchTree& tree = trace.tree();
    const Row& row = tree.row();
    const Position& root = tree[0].position;
    // From the opening, the program still works when its row is changed.
    const QString state = root.moves == 0 ? Recurrence::spelt(row.rules(), row.rules().info().notation.start)
                                          : Recurrence::indexes(row, root.state);
    if (trace.method() == SearchMethod::Memoised)
        return withProgram(filledIn(memoised.toString(), row.rules(), "theirs", "best(\\2)"),
                           "from functools import cache", row, "best(" + state + u')');

    const bool prunes = trace.method() == SearchMethod::AlphaBeta;
    return withProgram(
        filledIn((prunes ? alphaBeta : minimax).toString(), row.rules(), "moves", "(\\1, \\2)"),
        prunes ? "from math import inf" : "", row,
        QStringLiteral("search(%1, %2, %3)")
            .arg(state, QString::number(root.totals[tree.owner()]), tree.isMax(tree.owner()) ? "True" : "False"));
}

Listing tableListing(const Row& row)
{
    const QString loops = Recurrence::spelt(row.rules(), row.rules().info().notation.loops);
    const QString last = loops.section(u'\n', -1);
    const QString newLine = u'\n' + indentOf(last) + (last.endsWith(u':') ? "    " : "");
    const QString code = tableStart.toString() + loops + newLine + tableBody.toString().replace(u'\n', newLine);
    return withProgram(filledIn(code, row.rules(), "theirs", "best[\\2]"), {}, row,
                       "best[" + Recurrence::spelt(row.rules(), row.rules().info().notation.start) + u']');
}

} // namespace ws
