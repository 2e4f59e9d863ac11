// What a MemoWalk shows.

#include "formats/words/amount_text.h"
#include "formats/words/wording.h"
#include "study/coins/memo_walk.h"
#include "study/coins/recurrence.h"
#include "study/coins/roles.h"

#include <algorithm>

namespace ws {
namespace {

QString coinsOf(const Row& row, State state)
{
    constexpr int mostShown = 7;
    // With wider spaces, or "1 12" would read as one number.
    return Wording::coinsInBrief(row, row.graph().stretchOf(state), mostShown).replace(u' ', u'\u2002');
}

/// Where a graph's cards lie across its diagram.
struct Spread {
    double middle;
    double reach;
    double em;
};

/// A link that skips levels goes round their cards.
Diagram::Link route(const QRectF& from, const QRectF& to, int skipped, Spread spread)
{
    if (skipped == 0)
        return {.line = {from.center().x(), from.bottom(), to.center().x(), to.top()}};
    const double offCentre = from.center().x() + to.center().x() - 2 * spread.middle;
    const bool onRight = std::abs(offCentre) < 1 ? skipped % 2 == 1 : offCentre > 0;
    const double side = onRight ? 1 : -1;
    const QLineF line(from.center() + QPointF(side * from.width() / 2, 0),
                      to.center() + QPointF(side * to.width() / 2, 0));
    return {.line = line,
            .bulge = spread.middle + side * (spread.reach + (0.4 + 0.7 * skipped) * spread.em) - line.center().x()};
}

} // namespace

std::optional<Diagram> MemoWalk::diagram(Moment moment, const Room& room) const
{
    if (moment.step == treeStep)
        return unfolded(room);
    const GridPlan grid = Recurrence::grid(table_, [&](State state) { return cardOf(state, moment, room.values); });
    const double width = room.size.width();
    const double gridWidth = std::clamp(grid.widthWanted(room.em), 0.4 * width, 0.52 * width);
    Diagram table = grid.layOut({{gridWidth, room.size.height()}, room.em});
    Diagram both = graph(
        moment, {{std::max(width - table.size.width(), 0.4 * width), room.size.height()}, room.em, room.values});
    both.append(std::move(table));
    both.gathers = moment.step == foldStep;
    return both;
}

Diagram MemoWalk::unfolded(const Room& room) const
{
    const qsizetype longestCoin = longestAmount(row().lowest(), row().highest(), row().unit());
    const std::optional<State> example = repeated();
    return searchTreeDiagram(
        tree(), 0, {.longestLeaf = longestCoin, .longestValue = longestCoin}, room, [&](int node) {
            const State state = stateOf(node);
            const bool over = state.coinsLeft == 0;
            return TreePlan::Node{.card = {.value = coinsOf(row(), state),
                                           .ink = over ? Diagram::Ink::Ghost : Diagram::Ink::Faint,
                                           .fill = state == example ? Diagram::Fill::Subject : Diagram::Fill::Paper,
                                           .key = over ? -1 : table_.fillOrder(state)}};
        });
}

/// A level for each count of coins.
Diagram MemoWalk::graph(Moment moment, const Room& room) const
{
    const int top = stateOf(0).coinsLeft;
    std::vector<std::vector<State>> levels(top + 1);
    for (const auto& [state, step] : solvedAt_)
        levels[state.coinsLeft].push_back(state);
    for (std::vector<State>& level : levels) // From left to right, as the search meets them.
        std::ranges::sort(level, {}, [this](State state) { return solvedAt_.at(state); });
    const auto widest = static_cast<double>(std::ranges::max(levels, {}, &std::vector<State>::size).size());

    constexpr double cardHeight = 2.5;
    constexpr double leastPitch = 3.2;
    const double em = std::clamp(room.size.height() / (leastPitch * top), mostShrinking * room.em, room.em);
    const double pitch = std::clamp(room.size.height() / top, leastPitch * em, 6 * em);
    const double valueWidth =
        textWidth(longestAmount(table_.lowest(), table_.highest(), row().unit()), em) + 0.6 * em;
    const double slot = std::clamp((room.size.width() - em) / widest, 0.8 * valueWidth, valueWidth + 7 * em);
    Diagram diagram{.size = QSizeF(widest * slot + em, top * pitch).expandedTo(room.size), .em = em};

    std::map<State, int> cardIndex;
    for (const auto& [state, step] : solvedAt_) {
        const std::vector<State>& level = levels[state.coinsLeft];
        const auto count = static_cast<double>(level.size());
        Diagram::Card card = cardOf(state, moment, room.values);
        card.heading = coinsOf(row(), state);
        if (row().rules().info().columns ==
            RulesInfo::Columns::Reach) // The coins alone don't tell these states apart.
            card.heading += ", " + Recurrence::heading(table_, Qt::Horizontal, table_.cellOf(state).second).index;
        // A level with fewer cards spreads out, as far as its longer rows of coins need.
        const double spacing =
            std::clamp(textWidth(card.heading.size(), 0.66 * em) + em, slot, widest * slot / count);
        const double place = static_cast<double>(std::ranges::find(level, state) - level.begin()) - (count - 1) / 2;
        card.box = {0, 0, spacing - 0.4 * em, cardHeight * em};
        card.box.moveCenter({diagram.size.width() / 2 + place * spacing,
                             diagram.size.height() / 2 + ((top + 1) / 2.0 - state.coinsLeft) * pitch});
        if (card.fill == Diagram::Fill::Subject)
            diagram.focus = card.box;
        cardIndex[state] = static_cast<int>(diagram.cards.size());
        diagram.cards.push_back(std::move(card));
    }

    for (const auto& [state, index] : cardIndex) {
        for (const State next : Recurrence::sources(row(), state)) {
            const QRectF& from = diagram.cards[index].box;
            const QRectF& to = diagram.cards[cardIndex[next]].box;
            Diagram::Link link = route(from, to, state.coinsLeft - next.coinsLeft - 1,
                                       {diagram.size.width() / 2, widest * slot / 2, em});
            link.from = index;
            link.to = cardIndex[next];
            link.stroke = strokeOf(state, next, moment);
            diagram.links.push_back(link);
        }
    }
    return diagram;
}

Diagram::Card MemoWalk::cardOf(State state, Moment moment, Room::Values values) const
{
    Diagram::Card card{.ink = Diagram::Ink::Ghost, .key = table_.fillOrder(state)};
    const auto solved = solvedAt_.find(state);
    if (solved == solvedAt_.end()) { // No game reaches it.
        card.dashed = true;
        return card;
    }
    card.step = solved->second;
    if (solved->second <= moment.stepsDone()) {
        card.ink = Diagram::Ink::Faint;
        card.value = values == Room::Values::Hidden ? QString() : amountText(table_.collects(state), row().unit());
    }
    if (moment.step < firstSearchStep)
        return card;

    const SearchStep& own = at(moment.step);
    const State subject = stateOf(own.node);
    const bool waiting =
        std::ranges::any_of(tree().pathTo(own.node), [&](int node) { return stateOf(node) == state; });
    if (waiting && solved->second > moment.stepsDone()) {
        card.ink = Diagram::Ink::Faint;
        card.value = QStringLiteral("?");
    }
    if (state == subject)
        card.fill = Diagram::Fill::Subject;
    else if (own.kind == Kind::BackUp && std::ranges::count(Recurrence::sources(row(), subject), state) > 0)
        card.fill = Diagram::Fill::Source;
    return card;
}

Diagram::Stroke MemoWalk::strokeOf(State from, State to, Moment moment) const
{
    if (moment.step < firstSearchStep)
        return Diagram::Stroke::Plain;
    const SearchStep& own = at(moment.step);
    bool strong = own.kind == Kind::BackUp && stateOf(own.node) == from;
    for (int node = own.node; node > 0 && own.kind != Kind::BackUp; node = tree()[node].parent)
        strong = strong || (stateOf(node) == to && stateOf(tree()[node].parent) == from);
    return strong ? Diagram::Stroke::Strong : Diagram::Stroke::Plain;
}

} // namespace ws
