#include "control/learn/lesson_facts.h"

#include "coins/analysis/search_trace.h"
#include "coins/solving/state_table.h"
#include "coins/strategies/engine.h"
#include "coins/strategies/parity_sets.h"
#include "formats/number_text.h"
#include "formats/refusal.h"
#include "formats/words/amount_text.h"
#include "formats/words/line_text.h"
#include "formats/words/seat_text.h"
#include "stepping/construction.h"
#include "stepping/range.h"

#include <QCoreApplication>

namespace ws {
namespace {

std::optional<Amount> amountFact(const QStringList& words, const RowPtr& row)
{
    const QString& name = words.front();
    const Position start = Position::start(*row);
    const auto number = [&](int word) { return words.value(word).toInt(); };
    Engine engine(row);
    if (name == u"coin")
        return (*row)[number(1) - 1];
    if (name == u"without")
        return row->total() - (*row)[number(1) - 1];
    if (name == u"total")
        return row->total();
    if (name == u"set")
        return ParitySets(*row, row->whole()).sums.at(number(1) - 1);
    if (name == u"cell")
        return StateTable(row, start.state, {}).collects(row->graph().stateAt(number(1), number(2)).value());
    if (name == u"value")
        return engine.solver().value(start.after(*row, words.size() > 1 ? readLine(words[1], *row) : Line()));
    if (name == u"first" || name == u"second") {
        const Seats seats{{readSeat(words.value(1)), readSeat(words.value(2))}};
        const Amount firstTotal = engine.finalTotal({.seats = seats, .options = {}, .position = start});
        return name == u"first" ? firstTotal : row->total() - firstTotal;
    }
    return std::nullopt;
}

} // namespace

QString evaluateFact(const QString& fact, const RowPtr& row)
{
    const QStringList words = fact.split(u' ');
    const QString& name = words.front();
    const auto number = [&](int word) { return words.value(word).toInt(); };
    if (const auto amount = amountFact(words, row))
        return amountText(*amount, row->unit());
    if (name == u"searched") {
        const SearchTrace trace(std::make_shared<SearchTree>(row, Position::start(*row)),
                                static_cast<SearchMethod>(number(1)));
        return QString::number(trace.searched());
    }
    if (name == u"tree") {
        const RowPtr plain = makeRow(std::vector<Amount>(number(1)));
        return QString::number(SearchTree(plain, Position::start(*plain)).size());
    }
    if (name == u"index") // Not a claim about the row.
        return words.value(1);
    if (name == u"count")
        return numberText(stepping::Range({}, number(1), number(2)).count());
    if (name == u"next")
        return QString::fromStdString(stepping::Range({}, number(1), number(1)).after().value());
    if (name == u"built")
        return QString::number(stepping::construct(number(1), number(2)).number);
    throw Refusal(QCoreApplication::translate("Lesson", "%1 is not a known fact.").arg(quoted(fact)));
}

} // namespace ws
